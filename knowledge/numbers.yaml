# Numbers, lengths of time and months, in words.
numbers:
  number:
    {zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12, thirteen: 13,
     fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60,
     seventy: 70, eighty: 80, ninety: 90, <a|> dozen: 12, half a dozen: 6, a single: 1,
     <a|one|> half <a|an|of a|>: 0.5, ½ <a|>: 0.5, <a|one|> quarter <of a|a|>: 0.25, ¼: 0.25, <a|one> third <of a|>: 0.33,
     three <quarters|fourths> <of a|>: 0.75, ¾: 0.75}
  vague: {<a|> couple <of|>: 2, <a|> few: 3, several: 4, some: 3, many: 10, a number of: 5, numerous: 10, a handful of: 4}
  article: {a: 1, an: 1}
  and_fraction: {and <a|one|> half: 0.5, and <1/2|½>: 0.5}
  hundred: {hundred <and|>: 100}
  point: {point: 0}
  range: {to: 0, or: 0, through: 0, thru: 0}
  # May stand between a number and its unit.
  padding: {<full|whole|long|good|solid|odd|plus|or so|or more|some|smoke free|tobacco free>: 0}
  # In years.
  unit:
    <year|years|yr|yrs|y>: 1
    <month|months|mo|mos|mth|mths|mnths|mon|mons>: 0.08333334
    <week|weeks|wk|wks>: 0.01923077
    fortnight: 0.04
    <day|days|d|night|nights>: 0.00273973
    <hour|hours|hr|hrs>: 0.0001
    <decade|decades>: 10
    century: 100
  month:
    {<january|jan>: 1, <february|feb>: 2, <march|mar>: 3, <april|apr|easter>: 4, may: 5, <june|jun>: 6, <july|jul>: 7, <august|aug>: 8,
     <september|sept|sep>: 9, <october|oct|halloween>: 10, <november|nov|thanksgiving>: 11, <december|dec|christmas>: 12}
