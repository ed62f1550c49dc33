cite-as: none

provisions:
  Baxter-Wray, Cassino:
    title: Cassino
  Baxter-Wray, Cassino (players):
    title: The players
    text: >-
      Two or more may play. Usually four play as two pairs, but they may each play alone. Partners sit opposite each
      other, and keep their cards apart until the whole pack has been played.
  Baxter-Wray, Cassino (pack):
    title: The pack
    text: The full pack is usual, but one of thirty-two cards may be used.
  Baxter-Wray, Cassino (drawing for partners):
    title: Partners and first deal
    text: >-
      Each of four players draws a card, and the ace is low. The two lowest play against the two highest, and the lowest
      deals. If a tie leaves this undecided, only those who tied draw again.
  Baxter-Wray, Cassino (dealing):
    title: The deal
    text: >-
      After a shuffle and a cut, each player is dealt four cards, singly, and four go face up on the table. Those four
      are usually dealt as the dealer goes round, but may come off the pack together afterwards. Whenever the hands are
      used up, the same dealer gives each player four more, and none to the table, until the pack is finished.
  Baxter-Wray, Cassino (exposed card):
    title: A card exposed by the dealer
    text: >-
      A dealer who exposes a card in the first round, apart from those meant for the table, forfeits the deal. After the
      first round the dealer keeps the deal, and the player must take the exposed card. The book advises some penalty
      for that, but names none.
    readings:
      - authority: Our reading of Baxter-Wray
        text: >-
          The first round is the whole first distribution of four cards each, as the book uses the phrase when it
          describes the deal. A forfeited deal goes to the next player, though the book does not say who that is.
    mistake: Dealing again when a card is exposed in a later round. The player must take it.

irregularities:
  exposed-card:
    title: Exposed card
    summary: A card was shown in the deal, or dropped or shown by a player
    law: Baxter-Wray, Cassino (exposed card)
    decision: exposed-card
  card-exposed-in-deal:
    title: Card exposed by the dealer
    summary: The dealer showed a card while dealing
    law: Baxter-Wray, Cassino (exposed card)
    decision: card-exposed-in-deal
  misdeal:
    title: Misdeal
    summary: The hands or the table cards were dealt wrongly
    law: ["Baxter-Wray, Cassino (dealing)", "Baxter-Wray, Cassino (exposed card)"]
    decision: misdeal
    see-also: [card-exposed-in-deal, wrong-number-of-cards]
  wrong-number-of-cards:
    title: Wrong number of cards
    summary: A player has too many or too few cards
    law: Baxter-Wray, Cassino (dealing)
    decision: wrong-number-of-cards
  deal-out-of-turn:
    title: Deal out of turn
    summary: The wrong player dealt
    law: ["Baxter-Wray, Cassino (dealing)", "Baxter-Wray, Cassino (drawing for partners)"]
    decision: deal-out-of-turn
  cut-for-partners:
    title: Drawing for partners
    summary: Equal cards, or doubt over who partners whom and who deals
    law: Baxter-Wray, Cassino (drawing for partners)
    decision: cut-for-partners
  imperfect-pack:
    title: Imperfect pack
    summary: The pack has a card missing, a duplicate, or one that does not belong
    law: Baxter-Wray, Cassino (pack)
    decision: imperfect-pack

facts:
  exposed-by:
    ask: How was the card exposed?
    law: Baxter-Wray, Cassino (exposed card)
    choices:
      dealer: The dealer showed it while dealing
      player: A player dropped or showed it
      faced: It was already face up in the pack
  exposure-round:
    ask: When did the dealer expose it?
    law: ["Baxter-Wray, Cassino (exposed card)", "Baxter-Wray, Cassino (dealing)"]
    help: The first round is the whole of the first four cards each, with the four for the table.
    authority: Our reading of Baxter-Wray
    choices:
      first: In the first round, and it was not one of the four table cards
      later: In a later round
      table-card: In the first round, as one of the four table cards
  deal-fault:
    ask: What went wrong in the deal?
    law: Baxter-Wray, Cassino (dealing)
    choices:
      card-exposed: The dealer showed a card
      wrong-number: A player was given too many or too few cards
      table-cards: The table got the wrong number of cards, or got more in a later round
      table-cards-together: The four table cards were dealt together, after the hands
      method: The pack was not shuffled or cut, or the hands were not dealt singly
      wrong-dealer: The wrong player dealt
  draw-tie:
    ask: Did any players draw cards of the same rank?
    law: Baxter-Wray, Cassino (drawing for partners)
    choices:
      none: {label: "No", means: Nobody tied}
      harmless: {label: "Only the two highest", means: Only the two highest cards tied}
      deciding: {label: "Yes, for lowest or for second lowest", means: A tie leaves the partners or the deal undecided}

decisions:
  exposed-card:
    title: Who exposed the card
    rules:
      - {id: exposed.by-dealer, when: {exposed-by: dealer}, then: [card-exposed-in-deal]}
      - id: exposed.by-player
        when: {exposed-by: player}
        law: Baxter-Wray, Cassino (exposed card)
        verdict: same
        say: The book gives no penalty for a card that a player drops or shows.
        do: It deals only with cards exposed in dealing. Anything more is for the table to agree.
      - id: exposed.faced
        when: {exposed-by: faced}
        law: Baxter-Wray, Cassino (exposed card)
        verdict: same
        say: The book does not say what happens when a card is found face up in the pack.
        do: >-
          Ask the table to agree whether it counts as exposed by the dealer. If so, the deal is forfeited in the first
          round, and in a later round the player takes the card.

  card-exposed-in-deal:
    title: A card exposed by the dealer
    rules:
      - id: exposed-in-deal.first-round
        when: {exposure-round: first}
        law: Baxter-Wray, Cassino (exposed card)
        verdict: same
        say: The dealer forfeits the deal.
        also:
          - law: Baxter-Wray, Cassino (exposed card)
            say: Gather the cards. The next player deals.
            do: The book does not say who deals next.
            authority: Our reading of Baxter-Wray
            penalty: [{kind: new-deal, dealer: next}]
      - id: exposed-in-deal.later
        when: {exposure-round: later, exposure-penalty: 0}
        law: Baxter-Wray, Cassino (exposed card)
        verdict: same
        say: The player must take the exposed card, and the dealer carries on.
        do: The book advises some penalty but names none, and no penalty in points has been agreed.
      - id: exposed-in-deal.agreed-penalty
        when: {exposure-round: later, exposure-penalty: {from: 1}}
        law: Baxter-Wray, Cassino (exposed card)
        verdict: The player takes the exposed card, and the dealer's opponents score {exposure-penalty:point}.
        say: The player must take the exposed card, and the dealer carries on.
        also:
          - law: Baxter-Wray, Cassino (exposed card)
            say: As agreed, the dealer's opponents score {points:point}.
            do: The book leaves this penalty to the players.
            penalty: [{kind: award-points, points: exposure-penalty, to: non-offenders}]
      - id: exposed-in-deal.table-card
        when: {exposure-round: table-card}
        law: ["Baxter-Wray, Cassino (exposed card)", "Baxter-Wray, Cassino (dealing)"]
        verdict: same
        say: The four table cards are meant to be face up. Nothing is wrong, and the deal goes on.

  misdeal:
    title: A fault in the deal
    rules:
      - {id: misdeal.card-exposed, when: {deal-fault: card-exposed}, then: [card-exposed-in-deal]}
      - {id: misdeal.wrong-number, when: {deal-fault: wrong-number}, then: [wrong-number-of-cards]}
      - {id: misdeal.wrong-dealer, when: {deal-fault: wrong-dealer}, then: [deal-out-of-turn]}
      - id: misdeal.table-cards
        when: {deal-fault: table-cards}
        law: Baxter-Wray, Cassino (dealing)
        verdict: The book gives no penalty or remedy. The table must agree what to do.
        say: >-
          The table gets four cards in the first round and none after that. The book gives no remedy for a wrong number.
        do: Ask the table to agree.
        also:
          - law: Baxter-Wray, Cassino (exposed card)
            do: If the dealer turned up an extra card, it may be treated as a card exposed by the dealer.
            authority: Our reading of Baxter-Wray
      - id: misdeal.table-cards-together
        when: {deal-fault: table-cards-together}
        law: Baxter-Wray, Cassino (dealing)
        verdict: same
        say: The table cards may be dealt together, after the hands. The deal is good.
      - id: misdeal.method
        when: {deal-fault: method}
        law: Baxter-Wray, Cassino (dealing)
        verdict: The book gives no penalty or remedy. The table must agree what to do.
        say: >-
          The pack should be shuffled, cut and dealt one card at a time. The book gives no penalty for failing to do so.
        do: It does not say whether the deal stands. Ask the table to agree.

  cut-for-partners:
    title: The draw for partners
    rules:
      - id: draw.decided
        when: {draw-tie: [none, harmless]}
        law: ["Baxter-Wray, Cassino (drawing for partners)", "Baxter-Wray, Cassino (players)"]
        verdict: same
        say: The two lowest cards play against the two highest, and the ace is low. The lowest deals.
        also:
          - law: ["Baxter-Wray, Cassino (drawing for partners)", "Baxter-Wray, Cassino (players)"]
            say: Partners sit opposite each other.
      - id: draw.again
        when: {draw-tie: deciding}
        law: Baxter-Wray, Cassino (drawing for partners)
        verdict: same
        say: Only the players who tied draw again. The ace is low.
        do: A tie between the two highest alone decides nothing, so those two need not draw.
        penalty: [{kind: redo, what: cut}]

passages:
  wrong-number-of-cards:
    id: wrong-number.silent
    law: Baxter-Wray, Cassino (dealing)
    verdict: The book gives no penalty or remedy. The table must agree what to do.
    say: Each player should get four cards in each round. The book gives no penalty or remedy for a wrong number.
    do: It does not say whether the deal stands. Ask the table to agree.

  deal-out-of-turn:
    id: deal-out-of-turn.silent
    law: ["Baxter-Wray, Cassino (dealing)", "Baxter-Wray, Cassino (drawing for partners)"]
    verdict: The book gives no penalty or remedy. The table must agree what to do.
    say: >-
      The lowest card in the draw deals first, and one dealer deals the whole pack. The book gives no penalty for
      dealing out of turn.
    do: It does not say whether the deal stands. Ask the table to agree.

  imperfect-pack:
    id: imperfect-pack.silent
    law: Baxter-Wray, Cassino (pack)
    verdict: same
    say: The book does not say what happens to a deal made with a faulty pack.
    do: Ask the table to agree.
