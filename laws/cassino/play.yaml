cite-as: none

provisions:
  Baxter-Wray, Cassino (play):
    title: Taking cards
    text: >-
      Play starts on the dealer's left and goes round, one card a turn. The card played takes every table card of its
      rank, and all that add up to its number, with the ace as one. The player keeps them face down with it. A player
      who can take nothing must add a card, face up, to the table.
    readings:
      - authority: Our reading of Baxter-Wray
        text: >-
          Suits play no part in taking cards, so there is no revoke. The book has no building, and gives no number to a
          king, queen or jack.
  Baxter-Wray, Cassino (sweeps):
    title: Sweeps and the last cards
    text: >-
      A player who clears the table scores a point, and the next player must lay down a card. When the pack is finished,
      the last player to have taken anything gets what is left on the table, and scores a point for that sweep too.
    mistake: Refusing the point for the last cards. This book counts them as a sweep.

irregularities:
  wrong-capture:
    title: Cards wrongly taken or left
    summary: A player took cards that do not match, missed some, or tried to build
    aliases: [capture, build]
    law: Baxter-Wray, Cassino (play)
    decision: wrong-capture
  premature-play:
    title: Play out of turn
    summary: A player played a card before it was their turn
    aliases: [play out of turn]
    law: Baxter-Wray, Cassino (play)
    decision: play-out-of-turn
  lead-out-of-turn:
    title: First card out of turn
    summary: The wrong player began the play
    law: Baxter-Wray, Cassino (play)
    decision: play-out-of-turn
  sweep:
    title: Sweep or last cards
    summary: A player cleared the table, or cards are left on it at the end
    law: Baxter-Wray, Cassino (sweeps)
    decision: sweep

facts:
  capture-fault:
    ask: What did the player do?
    law: Baxter-Wray, Cassino (play)
    choices:
      no-match: Took cards that neither match the card played nor add up to it
      several: Took several cards or groups, each of which matches or adds up to the card played
      left-cards: Left on the table cards that the card played could take
      held-back: Laid down a card that takes nothing, while holding one that could take
      built: Put a card on a table card, to take both on a later turn
      court-card: Counted a king, queen or jack as a number
      wrong-pile: Kept the cards won face up, or put them with partner's
  sweep-time:
    ask: What happened to the table cards?
    law: Baxter-Wray, Cassino (sweeps)
    choices:
      in-play: A player took them all with one card, before the last card of the deal
      last-card: A player took them all with the very last card of the deal
      left-over: Some were left when the whole pack had been played

decisions:
  wrong-capture:
    title: What a card may take
    rules:
      - id: capture.no-match
        when: {capture-fault: no-match}
        law: Baxter-Wray, Cassino (play)
        verdict: Those cards could not be taken. The book gives no remedy, so the table must agree one.
        say: >-
          A card takes only cards of its own rank, or cards that add up to its number. Those cards could not be taken.
        do: >-
          The book gives no penalty, and does not say how or until when the mistake is put right. Ask the table to
          agree.
      - id: capture.several
        when: {capture-fault: several}
        law: Baxter-Wray, Cassino (play)
        verdict: same
        say: The play is good. One card takes every card of its rank, and every group that adds up to it.
      - id: capture.left-cards
        when: {capture-fault: left-cards}
        law: Baxter-Wray, Cassino (play)
        verdict: The book gives no penalty or remedy. The table must agree what to do.
        say: A card should take everything that it matches or adds up to. The book gives no penalty for missing some.
        do: It does not say who gets the cards that were missed. Ask the table to agree.
      - id: capture.held-back
        when: {capture-fault: held-back}
        law: Baxter-Wray, Cassino (play)
        verdict: same
        say: The book gives no penalty for holding back a card that could take.
        do: >-
          It has a player lay a card down when unable to take, and does not say whether one who can take may choose not
          to.
      - id: capture.built
        when: {capture-fault: built}
        law: Baxter-Wray, Cassino (play)
        verdict: same
        say: These rules have no building. A card either takes at once or lies on the table by itself.
        do: The book gives no penalty for trying to build.
        authority: Our reading of Baxter-Wray
      - id: capture.court-card
        when: {capture-fault: court-card}
        law: Baxter-Wray, Cassino (play)
        verdict: same
        say: A king, queen or jack takes cards of its own rank. The book gives them no number for adding up.
        do: It is silent on the point, so any number for them needs the table's agreement.
      - id: capture.wrong-pile
        when: {capture-fault: wrong-pile}
        law: ["Baxter-Wray, Cassino (play)", "Baxter-Wray, Cassino (players)"]
        verdict: same
        say: Keep the cards you win face down in front of you. Partners join them only when the whole pack is played.
        do: The book gives no penalty.

  sweep:
    title: Clearing the table
    rules:
      - id: sweep.in-play
        when: {sweep-time: in-play}
        law: Baxter-Wray, Cassino (sweeps)
        verdict: same
        say: The sweep scores one point. The next player must lay down a card to start the table again.
      - id: sweep.last-card
        when: {sweep-time: last-card}
        law: Baxter-Wray, Cassino (sweeps)
        verdict: same
        say: The last sweep scores one point, like any other.
      - id: sweep.left-over
        when: {sweep-time: left-over}
        law: Baxter-Wray, Cassino (sweeps)
        verdict: same
        say: The last player who took anything gets the cards that are left, and scores one point for the sweep.

passages:
  play-out-of-turn:
    id: out-of-turn.silent
    law: Baxter-Wray, Cassino (play)
    verdict: The book gives no penalty or remedy. The table must agree what to do.
    say: Play starts on the dealer's left and goes round in turn. The book gives no penalty for playing out of turn.
    do: It does not say whether the card, or anything that it took, goes back. Ask the table to agree.
