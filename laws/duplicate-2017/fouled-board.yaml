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
      cards: {label: "Cards or whole hands are in the wrong pockets, with 13 in each", means: Cards or hands were in the wrong pockets}
      markings: {label: The dealer or vulnerability is marked wrongly}
      wrong-count: {label: A hand has too many or too few cards}
  board-forms-differ:
    ask: Did contestants who are to be compared play it in different forms?
    type: yes-no
    yes: Contestants who are to be compared played the board in different forms
    no: Everyone who has played the board played it in the same form
    law: 87A
    authority: WBF Commentary
    help: >-
      Work back through the tables, asking each what it held and looking at its contract and lead. A board that differs
      from the hand record is not fouled if everyone played it that way.
  fouled-result-alone:
    ask: Was one form of the board played at only one table?
    type: yes-no
    yes: One form of the board was played at only one table
    no: Each form of the board was played at two or more tables
    law: 87B
    help: Count the tables that have still to play the board as well.

decisions:
  fouled-board:
    title: Whether a board is fouled
    ask: [board-difference, board-forms-differ]
    rules:
      - {id: fouled-board.cards, when: {board-difference: cards}, then: board-in-two-forms}
      - {id: fouled-board.markings, when: {board-difference: markings, board-forms-differ: yes}, then: board-in-two-forms}
      - {id: fouled-board.markings-alike, when: {board-difference: markings, board-forms-differ: no}, law: 87A, then: mismarked-board}
      - {id: fouled-board.wrong-count, when: {board-difference: wrong-count}, then: card-count}

  board-in-two-forms:
    title: Scoring a board that may have changed
    ask: [board-forms-differ, score-query-time, event-form]
    asking: {score-query-time: "When was this found?"}
    rules:
      - id: fouled-board.not-fouled
        when: {board-forms-differ: no}
        law: 87A
        authority: WBF Commentary
        say: Everyone has played the same deal, so the board is not fouled. The scores stand.
        do: See that the remaining tables play it in the form that has been played so far, even if the hand record differs.
        follow-ups:
          - when: A player who has still to play the board has seen another player's cards
            say: Do not start the board. I must first decide whether it can be played.
            law: 16D1
            irregularity: extraneous-information
            facts: {board-scored: no}
      - id: fouled-board.pairs
        when: {board-forms-differ: yes, event-form: [pairs, imp-pairs, individual]}
        law: [87A, 87B]
        say: This board is fouled. Your result can be compared only with those of tables that played the same deal.
        then: fouled-board-groups
      - id: fouled-board.teams
        when: {board-forms-differ: yes, event-form: [teams, knockout]}
        law: [87C, 87A, 86B2]
        say: This board is fouled. The two tables did not play the same deal, so the results cannot be compared.
        then: team-results-not-comparable
      - id: fouled-board.too-late
        overrides: [fouled-board.pairs, fouled-board.teams]
        when: {board-forms-differ: yes, score-query-time: after-period}
        law: [81C3, 79C1]
        authority: Our reading of Laws 79C, 81C3 and 87
        say: This board was fouled, but the time for corrections has run out. The scores stand unless the organizer allows a late change.
        also:
          - law: [79C2, 92B]
            authority: Our reading of Laws 79C, 81C3 and 87
            do: >-
              The Laws do not say whether a fouled board goes by the time for rulings or the time for scoring errors. We treat
              it as a scoring error. So you may still rescore it if the organizer approves and you are sure beyond reasonable doubt.
        follow-ups:
          - when: If the organizer may allow a late change
            say: I will decide whether the scores can still be corrected.
            law: 79C2
            irregularity: disputed-score
            facts: {score-dispute: entry, score-query-time: after-period}

  fouled-board-groups:
    title: Scoring a fouled board in a pairs or individual event
    ask: [fouled-result-alone]
    rules:
      - id: fouled-board.groups
        when: {fouled-result-alone: no}
        law: 87B
        do: >-
          Find out as nearly as you can which tables played each form. Score each group by itself, as your regulations
          lay down. If they say nothing, choose a method and announce it. Do not cancel the results.
        also:
          - {law: [90A, 90B6], do: "If cards were put back wrongly, you may penalize whoever did it."}
      - id: fouled-board.lone-result
        when: {fouled-result-alone: yes}
        law: 87B
        do: >-
          Score the other tables among themselves, in groups by the form played. Follow your regulations. If they say
          nothing, choose a method and announce it.
        also:
          - law: [87B, 12C2(a)]
            authority: Our reading of Laws 87B and 12C2
            do: >-
              The lone result has nothing to be compared with. Unless a regulation covers it, give that table artificial
              scores, with average plus for a pair not at fault.
            penalty: [{kind: adjust-score, score: artificial}]
          - {law: [90A, 90B6], do: "If cards were put back wrongly, you may penalize whoever did it."}
