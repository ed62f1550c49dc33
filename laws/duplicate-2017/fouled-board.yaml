provisions:
  "87": {title: Fouled board}
  87A:
    text: >-
      A board is fouled when contestants whose scores should be compared did not play it in the same form, and the
      director finds one of two causes. Either a card or cards were moved within the board, or copies of the board
      showed a different dealer or vulnerability.
    readings:
      - {authority: WBF Commentary, text: A board is not fouled just because it differs from the hand record. All that matters is whether those being compared played the same deal.}
    mistake: Cancelling every result on a fouled board in a pairs event. The results are scored in groups.
  87B: >-
    In pairs and individual events, the director works out as nearly as possible which scores came from the right form
    of the board and which from each changed form. Each group of scores is then scored by itself, as the regulations of
    the event lay down. If they say nothing, the director picks a method and announces it.
  87C:
    text: In a team match, Law 86B2 applies.
    readings:
      - authority: WBF minute, 2017
        text: >-
          A board finished at both tables in different forms has two results of equal standing. Law 86B2 applies, and
          Law 86B1 does not.

irregularities:
  fouled-board:
    title: Fouled board
    summary: A board was not the same at every table that played it
    aliases: [misboarded, misboard, misduplicated, hands swapped, hands rotated]
    law: "87"
    decision: fouled-board
    see-also: [wrong-board, wrong-number-of-cards]

facts:
  board-difference:
    ask: What is wrong with the board?
    law: 87A
    choices:
      cards: {label: "Cards or hands are in the wrong pockets, 13 in each", means: Cards or hands were in the wrong pockets}
      markings: {label: The dealer or vulnerability is marked wrongly}
      wrong-count: {label: A hand has too many or too few cards}
      wrong-way: {label: "Nothing, but two pairs played in each other's direction", means: The board was the wrong way round}
  board-forms-differ:
    ask: Did some tables play it one way, and some another?
    type: yes-no
    yes: Contestants who are to be compared played the board in different forms
    no: Everyone who has played the board played it in the same form
    law: 87A
    authority: WBF Commentary
    help: >-
      Count only tables whose scores are compared. Work back through them, asking each what it held and looking at its contract
      and lead. A board that differs from the hand record is not fouled if everyone played it that way.
  fouled-result-alone:
    ask: Will either version of the deal be played at only one table?
    type: yes-no
    yes: One form of the board was played at only one table
    no: Each form of the board was played at two or more tables
    law: 87B
    help: Count the tables that have still to play the board as well.

decisions:
  fouled-board:
    title: Whether a board is fouled
    by-answer:
      board-difference:
        cards: board-in-two-forms
        markings: board-marked-differently
        wrong-count: card-count
        wrong-way: board-turned-round

  board-marked-differently:
    title: Whether wrong markings foul a board
    rules:
      - id: fouled-board.markings-alike
        when: {board-forms-differ: no}
        law: 87A
        say: It was marked the same way at every table, so it is not fouled.
        then: mismarked-board
    otherwise: board-in-two-forms

  board-in-two-forms:
    title: Scoring a board that may have changed
    ask: [board-forms-differ, score-query-time, event-form]
    asking: {score-query-time: "When was this found?"}
    match: first
    rules:
      - id: fouled-board.not-fouled
        when: {board-forms-differ: no}
        law: 87A
        authority: WBF Commentary
        say: Everyone has played the same deal, so the board is not fouled. The scores stand.
        verdict: same
        do: Keep it in the form played so far, even if the hand record differs.
        follow-ups:
          - when: If someone yet to play it has seen another's cards
            say: Do not start it yet.
            law: 16D1
            irregularity: extraneous-information
            facts: {board-scored: no}
      - id: fouled-board.too-late
        when: {score-query-time: after-period}
        law: [81C3, 79C1]
        authority: Our reading of Laws 79C, 81C3 and 87
        say: The time for corrections has run out. The scores stand unless the organizer allows a late change.
        verdict: same
        also:
          - law: [79C2, 92B]
            authority: Our reading of Laws 79C, 81C3 and 87
            more: >-
              The Laws do not say whether a fouled board goes by the time for rulings or the time for scoring errors. We treat
              it as a scoring error. So you may still rescore it if the organizer approves and you are sure beyond reasonable doubt.
        follow-ups:
          - when: If the organizer may allow it
            say: I will decide on a late correction.
            law: 79C2
            irregularity: disputed-score
            facts: {score-dispute: entry, score-query-time: after-period}
      - id: fouled-board.pairs
        when: {event-form: [pairs, imp-pairs, individual]}
        law: [87A, 87B]
        say: This board is fouled. Each result is compared only with those of tables that played the same deal.
        verdict: same
        then: fouled-board-groups
      - id: fouled-board.teams
        law: [87C, 87A, 86B2]
        say: This board is fouled. The two tables played different deals, so the results cannot be compared.
        then: team-results-not-comparable

  fouled-board-groups:
    title: Scoring a fouled board in a pairs or individual event
    rules:
      - id: fouled-board.groups
        when: {fouled-result-alone: no}
        law: 87B
        do: >-
          Find out which tables played each version, and score each group by itself under your regulations. If they say nothing,
          choose a method and announce it. Scoring programs usually offer Neuberg's formula.
        more: Do not cancel the results.
        also:
          - {law: [90A, 90B6], do: You may penalize whoever put cards back wrongly.}
      - id: fouled-board.lone-result
        when: {fouled-result-alone: yes}
        law: 87B
        say: The lone table gets artificial scores. The others are compared only with tables that played the same deal.
        verdict: same
        do: Score each group under your regulations. If they say nothing, choose a method and announce it.
        also:
          - law: [87B, 12C2(a)]
            authority: Our reading of Laws 87B and 12C2
            do: Unless a regulation covers the lone result, give artificial scores, with average plus for a pair not at fault.
            penalty: {kind: adjust-score, score: artificial}
          - {law: [90A, 90B6], do: You may penalize whoever put cards back wrongly.}
