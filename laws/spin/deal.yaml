cite-as: none

provisions:
  Baxter-Wray, Spin:
    title: Spin
    text: Spin is an offshoot of Pope Joan, and the book refers to that game for further details.
  Baxter-Wray, Spin (pack):
    title: The pack and the stops
    text: >-
      The two of hearts and the eight of diamonds are taken out, and no spare hand is dealt. That leaves six regular
      stops. The ace of diamonds, called Spin, may be made a stop as well, if its holder has the card that
      follows in the sequence.
    readings:
      - authority: Our reading of Baxter-Wray
        text: The six are the four kings, the seven of diamonds and the ace of hearts.
  Baxter-Wray, Spin (dealing):
    title: The deal
    text: >-
      The pack is shuffled and dealt out as evenly as it will go. There are no trumps, so no card is turned up. The
      player on the dealer's left leads, and play goes as in Pope Joan.
    mistake: Calling a misdeal because some players have one card more. Fifty cards often do not divide evenly.
  Baxter-Wray, Pope Joan:
    title: Pope Joan, as far as Spin uses it
  Baxter-Wray, Pope Joan (dealing):
    title: First dealer, cut and deal
    text: >-
      Any number may play. The first dealer is chosen as in Nap, by turning up cards until someone gets a jack. The pack
      is shuffled and cut, and the cards are dealt singly.
  Baxter-Wray, Pope Joan (board and trumps):
    title: Rules of Pope Joan alone
    text: >-
      Pope Joan has a board of eight pools, a spare hand and a card turned for trumps. The nine of diamonds and the top
      trumps win pools when they are played, or for the dealer when turned up. A player left holding the nine of
      diamonds pays nothing for unplayed cards.
    no-ruling: Spin has its own pools and payments, and no trumps or spare hand.
  Baxter-Wray, Pope Joan (variations):
    title: Variations of Pope Joan
    text: >-
      Players may agree to pay for unplayed cards into the pool, to use only five pools, or to let a turned-up nine of
      diamonds win the game. They may set aside a fixed number of cards as stops, let the dealer see the spare hand, or
      let the nine of diamonds fill a stop.
    no-ruling: The book gives these for Pope Joan, and does not carry them over to Spin.

irregularities:
  misdeal:
    title: Misdeal
    summary: The cards were dealt wrongly, or the wrong player dealt
    law: ["Baxter-Wray, Spin (dealing)", "Baxter-Wray, Pope Joan (dealing)"]
    decision: misdeal
    see-also: [wrong-number-of-cards, imperfect-pack]
  wrong-number-of-cards:
    title: Wrong number of cards
    summary: The hands are not the same size
    law: Baxter-Wray, Spin (dealing)
    decision: wrong-number-of-cards
  deal-out-of-turn:
    title: Deal out of turn
    summary: The wrong player dealt, or the first dealer is in doubt
    law: Baxter-Wray, Pope Joan (dealing)
    decision: deal-out-of-turn
  imperfect-pack:
    title: Imperfect pack
    summary: The two of hearts or eight of diamonds was left in, or a card is missing
    law: Baxter-Wray, Spin (pack)
    decision: imperfect-pack
  exposed-card:
    title: Exposed card
    summary: A card was dropped or shown, in the deal or in play
    aliases: [card exposed in deal]
    law: ["Baxter-Wray, Spin (dealing)", "Baxter-Wray, Spin (Matrimony and Intrigue)"]
    decision: exposed-card

facts:
  deal-fault:
    ask: What went wrong in the deal?
    law: Baxter-Wray, Spin (dealing)
    choices:
      wrong-number: The hands are not the same size
      cards-kept-back: The dealer made a spare hand, or turned up a card for trumps
      method: The pack was not shuffled or cut, or was not dealt singly
      card-exposed: A card was shown
      wrong-dealer: The wrong player dealt
      wrong-pack: The two of hearts or the eight of diamonds was left in
  hands-within-one:
    ask: As dealt, were all the hands within one card of each other?
    type: yes-no
    yes: The hands differed by one card at most
    no: The hands differed by two cards or more
    law: Baxter-Wray, Spin (dealing)
    help: Count the cards that each player has already played, as well as those in hand.
  shown-to-declare:
    ask: Was the player showing Matrimony or Intrigue, just after playing a stop?
    type: yes-no
    yes: The player showed Matrimony or Intrigue after playing a stop
    no: The card was not shown to declare Matrimony or Intrigue after a stop
    law: Baxter-Wray, Spin (Matrimony and Intrigue)

decisions:
  misdeal:
    title: A fault in the deal
    rules:
      - {id: misdeal.wrong-number, when: {deal-fault: wrong-number}, then: [wrong-number-of-cards]}
      - {id: misdeal.wrong-dealer, when: {deal-fault: wrong-dealer}, then: [deal-out-of-turn]}
      - {id: misdeal.wrong-pack, when: {deal-fault: wrong-pack}, then: [imperfect-pack]}
      - id: misdeal.card-exposed
        when: {deal-fault: card-exposed}
        then: [{decision: exposed-card, given: {shown-to-declare: no}}]
      - id: misdeal.cards-kept-back
        when: {deal-fault: cards-kept-back}
        law: ["Baxter-Wray, Spin (pack)", "Baxter-Wray, Spin (dealing)"]
        verdict: The book gives no penalty or remedy. The table must agree what to do.
        say: Spin has no spare hand and no trump card. All the cards should go to the players.
        do: The book gives no penalty, and does not say whether the deal stands. Ask the table to agree.
      - id: misdeal.method
        when: {deal-fault: method}
        law: ["Baxter-Wray, Spin (dealing)", "Baxter-Wray, Pope Joan (dealing)"]
        verdict: The book gives no penalty or remedy. The table must agree what to do.
        say: >-
          The pack should be shuffled, cut and dealt one card at a time. The book gives no penalty for failing to do so.
        do: It does not say whether the deal stands. Ask the table to agree.

  wrong-number-of-cards:
    title: Uneven hands
    rules:
      - id: wrong-number.even-enough
        when: {hands-within-one: yes}
        law: Baxter-Wray, Spin (dealing)
        verdict: same
        say: The cards are dealt as evenly as they will go, so some players may have one more. The deal is good.
        do: Check that the hands come to fifty cards. If they do not, rule on an imperfect pack instead.
      - id: wrong-number.silent
        when: {hands-within-one: no}
        law: Baxter-Wray, Spin (dealing)
        verdict: The book gives no penalty or remedy. The table must agree what to do.
        say: The hands should be as nearly equal as possible. The book gives no penalty or remedy when they are not.
        do: It does not say whether the deal stands. Ask the table to agree.

  exposed-card:
    title: An exposed card
    rules:
      - id: exposed.declared
        when: {shown-to-declare: yes}
        law: Baxter-Wray, Spin (Matrimony and Intrigue)
        verdict: same
        say: Showing those cards is the proper way to declare them. They need not be played.
      - id: exposed.silent
        when: {shown-to-declare: no}
        law: ["Baxter-Wray, Spin (dealing)", "Baxter-Wray, Pope Joan (play)"]
        verdict: same
        say: The book gives no penalty for an exposed card, either in the deal or in play.
        do: Anything more is for the table to agree.

passages:
  deal-out-of-turn:
    id: deal-out-of-turn.silent
    law: ["Baxter-Wray, Pope Joan (dealing)", "Baxter-Wray, Spin (pool)"]
    verdict: The book gives no penalty or remedy. The table must agree what to do.
    say: >-
      The first dealer is whoever gets the first jack when cards are turned up. The book gives no penalty for dealing
      out of turn.
    do: >-
      It does not say whether the deal stands. Ask the table to agree, and remember that the dealer pays for Matrimony
      and Intrigue.

  imperfect-pack:
    id: imperfect-pack.silent
    law: Baxter-Wray, Spin (pack)
    verdict: The book gives no penalty or remedy. The table must agree what to do.
    say: >-
      The pack should have fifty cards, without the two of hearts and the eight of diamonds. The book gives no remedy
      for a wrong pack.
    do: It does not say whether the deal stands. Ask the table to agree.
