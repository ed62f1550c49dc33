# These come from the manual of ACBLscore, the ACBL's scoring program. They are not in its list of elections.
cite-as: none

provisions:
  ACBL 78A:
    title: The matchpoint scale
    text: A score earns one matchpoint for each score that it beats, and a half for each tie. The ACBLscore manual's formula takes this scale for granted.
  ACBL 87B:
    title: Fouled boards, and boards with adjusted scores
    text: >-
      By the ACBLscore manual, let N be the number of scores on the board, n the number in a group, and S a score's matchpoints
      in its group. It earns N x S / n + (N - n) / 2n, which is Neuberg's formula. That is for a group of four or more, and for
      a group of three that is the larger one. Any other three score 70%, 60% and 50%. Two score 65% and 55%, and a lone score
      earns 60% for each side. Round to 0.01, with 0.005 going up.
    readings:
      - {authority: ASE Scorer's account of the ACBL rule, text: "Tied scores share the fixed percentages. Where a table gets averages, the other scores are one group."}
      - {authority: Our reading, text: "Of two groups of three, neither is the larger, so both get the fixed percentages."}

rules:
  - {id: scoring.scale, law: [ACBL 78A, 78A]}
  - id: scoring.own-traveller
    law: [ACBL 87B, 78D, 87B]
    do: On a fouled board or one with averages, scale each group's matchpoints up to the traveller's top by Neuberg's formula.
  - {id: scoring.small-unless-largest, law: [ACBL 87B, 87B]}
  - {id: scoring.halves-up, law: [ACBL 87B, 78D]}
  - id: fouled-board.groups
    law: [87B, ACBL 87B]
    do: Find out which tables played each form. At matchpoints, score each group by itself and scale it up by Neuberg's formula.
    more: Do not cancel the results.
    add-then: small-group-scores
  - id: fouled-board.lone-result
    law: [87B, ACBL 87B]
    verdict: same
    do: At matchpoints, scale the other groups up by Neuberg's formula.
    also:
      - law: [ACBL 87B, 12C2(a)]
        do: For the lone result at matchpoints, each side gets {small-group-percent}%. At IMPs, give artificial scores.
        penalty: {kind: adjust-score, score: artificial}
      - {law: [90A, 90B6], more: "If cards were put back wrongly, you may penalize whoever did it."}
    add-then: small-group-scores
