# Some phenotypes are also `present` on words that do not diagnose them, as gallstones are on a cholecystectomy.
# Their Condition is `confirmed` only by an affirmed mention that holds one of these stems.
confirmed_by:
  gallstones: [stone, lith, calcul]
