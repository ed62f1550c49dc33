provisions:
  12C2: {title: Artificial scores}
  12C2(a):
    text: >-
      When an irregularity means that no result is possible, or Law 12C1(d) applies, each contestant gets an artificial
      score according to fault. One directly at fault gets average minus, which at pairs is 40% of the matchpoints at
      most. One only partly at fault gets average, 50%. One not at fault at all gets average plus, 60% at least.
    readings:
      - authority: WBF minute, 2000
        text: >-
          Average plus may not be raised because it seems too little for the non-offenders. If the facts allow, assign
          a score instead.
    mistake: Thinking that the two scores have to add up to 100%. Each side is judged on its own fault.
  12C2(b): >-
    At IMPs, average plus is a gain of 3 IMPs and average minus a loss of 3. The tournament organizer may change this,
    with the regulating authority's approval, under Laws 12C2(d), 78D and 86B3.
  12C2(c): >-
    A non-offender who scores over 60% on the session's other boards gets that higher percentage instead. An offender
    who scores under 40% on them gets that lower one. The same goes for the equivalent in IMPs.
  12C2(d):
    text: >-
      The regulating authority may make rules for a contestant who has no result on several boards in one session.
      They may set different scores for the boards after the first.
    readings:
      - authority: WBF Commentary
        text: >-
          Authorities are advised to give no average plus for a sit-out, and no more than two a session to a contestant.
          Further boards can score average or, in extreme cases, be treated as never scheduled.
  12C3: >-
    In an individual event, rectifications and adjusted scores fall on both members of the offending side, even if only
    one was responsible. But the director shall give no procedural penalty to a partner found to be blameless.
  12C4: >-
    In a knockout, when the two adjusted scores do not balance, each contestant's score for the board is worked out by
    itself. Both then get the average of the two.
  "88": {title: Indemnity points, text: Law 12C2 governs the points given for a board that a contestant could not play.}

irregularities:
  unplayed-board:
    title: Board not played
    summary: A board cannot be played or finished, and needs a score
    aliases: [average plus, average minus, artificial score, unplayable board, out of time]
    law: [12A2, 12C2, "86", "88"]
    decision: board-without-result
    see-also: [adjusted-score, procedural-penalty]

facts:
  finish-foreseeable:
    ask: Had the board gone far enough for you to foresee how it would end?
    type: yes-no
    by: director
    yes: The end of the board can be foreseen
    no: The end of the board cannot be foreseen
    law: [12C1(a), 12C2(a)]
    authority: WBF minute, 2008
    help: >-
      Answer no if the board was never started, or its result cannot count. An average is for a board on which no result
      can be had, not just an unfinished one. A sit-out in the movement is no irregularity, and gets no score.
    examples:
      - {text: "Play in 4S has to stop at trick ten, and only an overtrick is in doubt.", answer: yes}
      - {text: "A result is overheard after one round of bidding, and the board is stopped.", answer: no}
  event-form:
    ask: What kind of event is it?
    choices:
      pairs: {label: "Pairs, scored by matchpoints", means: The event is matchpoint pairs}
      imp-pairs: {label: "Pairs, scored by IMPs", means: The event is pairs scored by IMPs}
      teams: {label: "Teams, not a knockout", means: The event is for teams}
      knockout: {label: Knockout teams, means: The event is a knockout}
      individual: {label: Individual, means: The event is an individual}
  lost-board-fault:
    ask: Whose fault is it that there is no result?
    by: director
    law: 12C2(a)
    help: >-
      Judge each side by itself. At teams a side is the whole team, so count what team-mates did at the other table. If an
      outsider or an official caused the trouble, neither side is at fault. The law does not define "directly" and
      "partly", so follow any guidance from your federation.
    choices:
      neither: {label: Neither side is at fault}
      one-directly: {label: "One side is directly at fault, the other not at all"}
      one-partly: {label: "One side is partly at fault, the other not at all"}
      both-partly: {label: Each side is only partly at fault}
      directly-and-partly: {label: "One side is directly at fault, the other partly"}
      both-directly: {label: Each side is directly at fault}
    examples:
      - {text: "At pairs, the players overhear the result from the next table.", answer: neither}
      - {text: "A pair arrives too late to play the board.", answer: one-directly}
      - {text: "Both pairs were somewhat slow, and there is no time for the last board.", answer: both-partly}
      - text: All four players bid on after the final pass, and play the wrong contract.
        answer: both-directly
        source: WBF Commentary, Example 5

decisions:
  artificial-score:
    title: How to give an artificial adjusted score
    rules:
      - id: adjusted-score.artificial
        law: [12C2(a), 12C2(b)]
        do: >-
          Score each side by its own fault. None: average plus. Partly at fault: average. Directly at fault: average minus.
          The step from average is 10% at matchpoints, {average-imps} IMPs at teams, and {average-imps-at-pairs} at IMP pairs.
        penalty: [{kind: adjust-score, score: artificial}]
        also:
          - law: 12C2(c)
            do: Raise an average plus to the side's score on the session's other boards, if that is higher. Drop an average minus to it, if lower.

  board-without-result:
    title: A board that cannot be played or finished
    ask: [finish-foreseeable]
    rules:
      - id: unplayed-board.foreseeable
        when: {finish-foreseeable: yes}
        law: [12C1(a), 12C1(c)]
        say: The board went far enough for me to judge how it would end. I will give that result, not an average.
        do: If several endings were likely, weight them.
        authority: WBF minute, 2008
        penalty: [{kind: adjust-score, score: assigned}]
      - id: unplayed-board.no-result
        when: {finish-foreseeable: no}
        law: 12A2
        then: [score-for-lost-board]

  score-for-lost-board:
    title: A lost board, by the kind of event
    ask: [event-form]
    rules:
      - id: unplayed-board.pairs
        when: {event-form: [pairs, imp-pairs, individual]}
        law: "88"
        then: [averages-by-fault]
      - id: unplayed-board.teams
        when: {event-form: [teams, knockout]}
        law: 12A
        then: [team-board-without-result]

  adjustment-unclear-result:
    title: The likely result cannot be worked out
    ask: [event-form, other-table-result]
    rules:
      - id: adjustment.unclear-average
        when: [{event-form: [pairs, imp-pairs, individual]}, {other-table-result: ordinary}]
        law: [12C1(d), 12B1]
        say: Nobody can tell what would have happened without the infraction, so I am cancelling the table result.
        then: [{decision: averages-by-fault, with: {lost-board-fault: one-directly}}]
      - id: adjustment.unclear-teams
        when: {event-form: [teams, knockout], other-table-result: [clearly-favourable, predictable]}
        law: 86B1
        then: [team-assigned-score]

  averages-by-fault:
    title: Average plus, average or average minus
    ask: [lost-board-fault]
    rules:
      - id: average.neither
        when: {lost-board-fault: neither}
        law: 12C2(a)
        say: Neither side is at fault, so both sides get average plus.
        penalty: [{kind: adjust-score, score: artificial}, {kind: artificial-score, to: both-sides, average: plus}]
        then: [value-of-averages]
      - id: average.one-directly
        when: {lost-board-fault: one-directly}
        law: 12C2(a)
        say: "{Offenders} are at fault and get average minus. {Non-offenders} get average plus."
        penalty:
          - {kind: adjust-score, score: artificial}
          - {kind: artificial-score, to: offenders, average: minus}
          - {kind: artificial-score, to: non-offenders, average: plus}
        then: [value-of-averages]
      - id: average.one-partly
        when: {lost-board-fault: one-partly}
        law: 12C2(a)
        say: "{Offenders} are only partly at fault and get average. {Non-offenders} get average plus."
        penalty:
          - {kind: adjust-score, score: artificial}
          - {kind: artificial-score, to: offenders, average: even}
          - {kind: artificial-score, to: non-offenders, average: plus}
        then: [value-of-averages]
      - id: average.both-partly
        when: {lost-board-fault: both-partly}
        law: 12C2(a)
        say: Each side is partly at fault, so both sides get average. That is 50%, or no IMPs.
        penalty: [{kind: adjust-score, score: artificial}, {kind: artificial-score, to: both-sides, average: even}]
      - id: average.directly-and-partly
        when: {lost-board-fault: directly-and-partly}
        law: 12C2(a)
        say: The side directly at fault gets average minus. The side partly at fault gets average.
        penalty:
          - {kind: adjust-score, score: artificial}
          - {kind: artificial-score, to: offenders, average: minus}
          - {kind: artificial-score, to: non-offenders, average: even}
        then: [value-of-averages]
      - id: average.both-directly
        when: {lost-board-fault: both-directly}
        law: 12C2(a)
        say: Each side is directly at fault, so both sides get average minus.
        penalty: [{kind: adjust-score, score: artificial}, {kind: artificial-score, to: both-sides, average: minus}]
        then: [value-of-averages]

  value-of-averages:
    title: What the averages are worth
    ask: [event-form]
    rules:
      - id: average.matchpoints
        when: {event-form: pairs}
        law: 12C2(a)
        do: Average plus is 60% of the matchpoints, average is 50%, and average minus is 40%.
        then: [session-averages]
      - id: average.individual
        when: {event-form: individual}
        law: 12C2(a)
        do: At matchpoints, average plus is 60%, average is 50%, and average minus is 40%.
        then: [session-averages, unbalanced-scores]
      - id: average.imps
        when: {event-form: [teams, knockout]}
        law: 12C2(b)
        do: Average plus gains {average-imps} IMPs and average minus loses as many, unless this event's rules say otherwise.
        then: [session-averages, unbalanced-scores]
      - id: average.imp-pairs
        when: {event-form: imp-pairs}
        law: 12C2(b)
        do: Average plus gains {average-imps-at-pairs} IMPs and average minus loses as many, unless this event's rules say otherwise.
        then: [session-averages]

  session-averages:
    title: The session's score may replace an average
    rules:
      - id: average.session
        law: [12C2(c), 12C2(d)]
        do: >-
          Raise an average plus to the side's score on the session's other boards, if that is higher. Drop an average minus
          to it, if lower. If a side misses several boards, check the regulations for a limit.

  unbalanced-scores:
    title: Adjusted scores in knockouts and individuals
    ask: [event-form]
    rules:
      - id: adjustment.knockout
        when: {event-form: knockout}
        law: 12C4
        do: >-
          If the two scores do not balance, work out each team's IMPs by itself and use the average. So if one team's
          score is a loss of 10 and the other's is a gain of 4, the swing is 7.
      - id: adjustment.individual
        when: {event-form: individual}
        law: 12C3
        do: Give both members of a side the same score, even if only one was to blame.
      - id: adjustment.other-events
        when: {event-form: [pairs, imp-pairs, teams]}
