# When a patient was in a stage or grade. A note's present class beats its past ones, as "history of" also marks them.
lists:
  before_present_class: [<now|currently|presently|today> <has|with|at|in|>, <progressed|improved|advanced|worsened|regressed|downgraded|upgraded> to]
  before_past_class: [<previously|formerly|initially|originally|once> <had|with|at|in|>, from, was <at|in|>, had, prior, previous, former, peaked at, used to <be|have>]
  after_past_class:
    - <in|back in|during|until> <#>
    - <previously|initially|in the past|at diagnosis|at that time|last year|at baseline|on admission>
    - <<#>|<@ones>|several|many|a|> <year|years|month|months> ago
    - <,|> <now|since|which has|which|has|> <improved|improving|regressed|downgraded> to
