provisions:
  "90": {title: Procedural penalties}
  90A:
    text: >-
      On top of any rectification, the director may give a procedural penalty. It may be for any offence that holds up or
      obstructs the game too much, inconveniences other contestants, breaks correct procedure or makes an adjusted score
      necessary.
    mistake: Using a penalty in place of an adjusted score. A penalty does not make good the opponents' damage.
  90B: These offences may be penalized. They are examples, not a full list.
  90B1: A contestant arrives after the starting time.
  90B2: A contestant plays too slowly.
  90B3: Players talk about a board's bidding, play or result where another table may hear.
  90B4: A contestant compares scores with another without permission.
  90B5: A player touches or handles someone else's cards (see Law 7).
  90B6: A player puts a card or cards into the wrong pocket of the board.
  90B7: A slip in procedure, such as not counting the cards or playing the wrong board, means that someone's score has to be adjusted.
  90B8: A contestant does not promptly obey the regulations or the director.

irregularities:
  procedural-penalty:
    title: Procedural penalty
    summary: Lateness, slow play, loud talk, misboarded cards or ignoring instructions
    aliases: [PP, fine, slow play, late arrival, warning]
    law: "90"
    decision: procedural-offence
    see-also: [conduct, unplayed-board]

facts:
  procedural-offence:
    ask: What was the offence?
    law: 90B
    choices:
      late: {label: Arriving late}
      slow: {label: Playing too slowly}
      overheard: {label: Discussing a board where another table may hear}
      comparing: {label: Comparing scores without permission}
      touching: {label: Handling another player's cards}
      wrong-pocket: {label: Putting cards in the wrong pocket}
      caused-adjustment: {label: A slip in procedure that forced an adjusted score}
      disobeying: {label: Not promptly obeying a regulation or the director}
      other: {label: "Some other delay, nuisance or breach of procedure"}
  procedural-sanction:
    suggested-by: repeat
    ask: Will you give a penalty?
    by: director
    law: 90A
    help: >-
      It is up to you. Look at the word that the broken law uses. Breaking a "should" is seldom penalized, a "shall"
      usually is, and a "must" is serious. Weigh the player's experience, any earlier warning and the harm done.
    choices:
      warning: {label: "No, a warning is enough", means: The director gives a warning}
      penalty: {label: "Yes, a penalty", means: The director gives a procedural penalty}
    examples:
      - {text: "A new pair finishes a round late for the first time.", answer: warning}
      - {text: "A pair already warned talks loudly about a slam, and the next table cannot play the board.", answer: penalty}

decisions:
  procedural-offence:
    title: An offence against procedure
    ask: [procedural-offence]
    rules:
      - id: procedure.late
        when: {procedural-offence: late}
        law: 90B1
        say: You need to be in your seats by the starting time.
        then: [procedural-sanction, board-lost-to-time]
      - id: procedure.slow
        when: {procedural-offence: slow}
        law: 90B2
        say: Slow play holds up the whole room. Please keep to the time allowed.
        then: [procedural-sanction, board-lost-to-time]
      - id: procedure.overheard
        when: {procedural-offence: overheard}
        law: 90B3
        say: Please do not discuss a board where another table may hear.
        then: [procedural-sanction]
        follow-ups:
          - when: If anyone overheard who has yet to play the board
            say: Tell me privately what you heard.
            law: 16D1
            irregularity: extraneous-information
            facts: {board-scored: no}
      - id: procedure.comparing
        when: {procedural-offence: comparing}
        law: 90B4
        say: You may not compare scores with other contestants until that is allowed.
        then: [procedural-sanction]
      - id: procedure.touching
        when: {procedural-offence: touching}
        law: [90B5, 7B3]
        say: Do not touch another player's cards unless an opponent or I allow it. Declarer may play dummy's cards.
        then: [procedural-sanction]
      - id: procedure.wrong-pocket
        when: {procedural-offence: wrong-pocket}
        law: [90B6, 7C]
        say: Put your own thirteen cards back in your own pocket of the board.
        then: [procedural-sanction]
        follow-ups:
          - when: If another table has played the board with the cards misplaced
            say: I will check which tables played the board in that state.
            law: 87A
            irregularity: fouled-board
      - id: procedure.caused-adjustment
        when: {procedural-offence: caused-adjustment}
        law: 90B7
        say: Your slip in procedure meant that a score had to be adjusted.
        then: [procedural-sanction]
      - id: procedure.disobeying
        when: {procedural-offence: disobeying}
        law: 90B8
        say: You need to follow the regulations and my instructions promptly, even if you disagree with them.
        then: [procedural-sanction]
      - id: procedure.other
        when: {procedural-offence: other}
        law: 90A
        then: [procedural-sanction]

  procedural-sanction:
    title: A warning or a procedural penalty
    ask: [procedural-sanction]
    rules:
      - id: procedure.warning
        when: {procedural-sanction: warning}
        law: 90A
        say: This is a warning. If it happens again I may give a penalty.
      - id: procedure.penalty
        when: {procedural-sanction: penalty}
        law: 90A
        say: I am giving {offenders} a penalty. It comes off that side's score, on top of any ruling on the board.
        do: The Laws set no amount. Use the one in your regulations, and tell the players what it is.
        penalty: [{kind: penalize, side: offenders, type: procedural}]
        also:
          - {law: 12C3, do: "In an individual event, do not penalize a partner who was not to blame."}

  board-lost-to-time:
    title: A board for which there is no time
    rules:
      - id: procedure.board-lost
        law: 82B2
        do: If there is no time for a board, you may have it played later or cancel it.
        follow-ups:
          - {when: If a board is cancelled, say: I will give a score for it., law: 12C2(a), irregularity: unplayed-board}
