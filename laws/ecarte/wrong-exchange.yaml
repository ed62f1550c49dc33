provisions:
  "29":
    title: The non-dealer takes too many cards
    text: >-
      When the non-dealer takes more cards than were discarded and mixes any into the hand, the dealer may claim a fresh
      deal. A dealer who prefers to play draws the extra cards, and may look at them if the non-dealer has picked up any
      of the new cards.
  "30":
    title: The non-dealer asks for too few cards
    text: >-
      When the non-dealer asks for fewer cards than were discarded, each card to which the non-dealer cannot play is a
      trick for the dealer.
    mistake: >-
      Letting the non-dealer make up the hand. Only the dealer may do that after a mistake of one's own, under Law 34.
  "31":
    title: The dealer gives too many cards
    text: >-
      A non-dealer who is given more cards than were asked for may claim a fresh deal. One who prefers to play throws
      out the extra cards, which the dealer has no right to see.
  "32":
    title: The dealer gives too few cards
    text: >-
      A non-dealer who is given fewer cards than were asked for may claim a fresh deal. One who prefers to play has the
      hand made up from the stock.
  "33":
    title: The dealer takes too many cards
    text: >-
      When the dealer takes more cards than were discarded and mixes any into the hand, the non-dealer may claim a fresh
      deal. A non-dealer who prefers to play draws the extra cards, and may look at them if the dealer has picked up any
      of the new cards.
  "34":
    title: The dealer takes too few cards
    text: >-
      A dealer who takes fewer cards than were discarded may make up the hand from the stock before playing. If the
      dealer plays with a short hand, each card to which the dealer cannot play is a trick for the non-dealer.

facts:
  exchange-fault:
    ask: How did the hand come to be wrong?
    law: ["29", "30", "31", "32", "33", "34"]
    help: Count the discards face down, and ask both players how many cards were asked for.
    choices:
      non-dealer-took-extra: The non-dealer asked for or took more cards than were discarded
      non-dealer-asked-few: The non-dealer asked for fewer cards than were discarded
      dealer-gave-extra: The dealer gave more cards than the non-dealer asked for
      dealer-gave-few: The dealer gave fewer cards than the non-dealer asked for
      dealer-took-extra: The dealer took more cards than the dealer had discarded
      dealer-took-few: The dealer took fewer cards than the dealer had discarded
      from-deal: The exchange was right, but the hand had been dealt wrong
  new-cards-mixed:
    ask: Has that player mixed any of the new cards into the hand?
    type: yes-no
    yes: New cards have been mixed into the hand
    no: No new card has been mixed into the hand
    law: ["29", "33"]
  dealer-has-played:
    ask: Has the dealer played a card?
    type: yes-no
    yes: The dealer has played
    no: The dealer has not played
    law: "34"
  non-dealer-took-extra-option:
    ask: What does the dealer choose?
    by: dealer
    law: "29"
    choices:
      fresh-deal:
        label: Claim a fresh deal
        consequence: You may have the cards dealt again.
      play-on:
        label: Draw the extra cards and play
        consequence: You may draw the extra cards from the non-dealer's hand, look at them, and play.
  dealer-gave-extra-option:
    ask: What does the non-dealer choose?
    by: non-dealer
    law: "31"
    decision: dealer-gave-extra
    choices:
      fresh-deal:
        label: Claim a fresh deal
        consequence: You may have the cards dealt again.
        outcome:
          id: dealer-gave-extra.fresh-deal
          law: "31"
          verdict: same
          say: The same dealer deals again.
          authority: Our reading, as to who deals
          penalty: [{kind: new-deal, dealer: same}]
          also:
            - law: "31"
              do: In French practice the dealer would lose the point, and could not mark a king held in the hand.
              authority: Foster, 1914
      play-on:
        label: Throw out the extra cards and play
        consequence: You may throw out the extra cards, unseen by the dealer, and play.
        outcome:
          id: dealer-gave-extra.play-on
          law: "31"
          verdict: same
          say: The non-dealer throws out the extra cards. The dealer has no right to see them.
          also:
            - law: "31"
              do: In French practice the dealer would lose the point, and could not mark a king held in the hand.
              authority: Foster, 1914
  dealer-gave-few-option:
    ask: What does the non-dealer choose?
    by: non-dealer
    law: "32"
    decision: dealer-gave-few
    choices:
      fresh-deal:
        label: Claim a fresh deal
        consequence: You may have the cards dealt again.
        outcome:
          id: dealer-gave-few.fresh-deal
          law: "32"
          verdict: same
          say: The same dealer deals again.
          authority: Our reading, as to who deals
          penalty: [{kind: new-deal, dealer: same}]
          also:
            - law: "32"
              do: In French practice the dealer would lose the point, and could not mark a king held in the hand.
              authority: Foster, 1914
      play-on:
        label: Have the hand made up and play
        consequence: You may have your hand made up from the stock, and play.
        outcome:
          id: dealer-gave-few.play-on
          law: "32"
          verdict: same
          say: The non-dealer's hand is made up to five from the stock.
          also:
            - law: "32"
              do: In French practice the dealer would lose the point, and could not mark a king held in the hand.
              authority: Foster, 1914
  dealer-took-extra-option:
    ask: What does the non-dealer choose?
    by: non-dealer
    law: "33"
    choices:
      fresh-deal:
        label: Claim a fresh deal
        consequence: You may have the cards dealt again.
      play-on:
        label: Draw the extra cards and play
        consequence: You may draw the extra cards from the dealer's hand, look at them, and play.

decisions:
  wrong-exchange:
    title: A wrong number of cards in the exchange
    rules:
      - id: exchange.non-dealer-took-extra
        when: {exchange-fault: non-dealer-took-extra}
        then: [non-dealer-took-extra]
      - id: exchange.non-dealer-asked-few
        when: {exchange-fault: non-dealer-asked-few}
        law: ["30", "26"]
        verdict: same
        say: >-
          The non-dealer must play with the short hand. Each card to which the non-dealer cannot play is a trick for the
          dealer.
      - id: exchange.dealer-gave-extra
        when: {exchange-fault: dealer-gave-extra}
        then: [dealer-gave-extra]
      - id: exchange.dealer-gave-few
        when: {exchange-fault: dealer-gave-few}
        then: [dealer-gave-few]
      - id: exchange.dealer-took-extra
        when: {exchange-fault: dealer-took-extra}
        then: [dealer-took-extra]
      - id: exchange.dealer-took-few
        when: {exchange-fault: dealer-took-few}
        then: [dealer-took-few]
      - id: exchange.from-deal
        when: {exchange-fault: from-deal}
        then: [wrong-hand-late]
  non-dealer-took-extra:
    title: The non-dealer took too many cards
    rules:
      - id: non-dealer-took-extra.not-mixed
        when: {new-cards-mixed: no}
        law: "29"
        verdict: same
        say: Put the extra cards back on the stock. There is no penalty.
        do: The code gives a remedy only once a new card is mixed into the hand, and is silent before that.
        authority: Our reading of Law 29
      - id: non-dealer-took-extra.fresh-deal
        when: {new-cards-mixed: yes, non-dealer-took-extra-option: fresh-deal}
        law: "29"
        verdict: same
        say: The same dealer deals again.
        authority: Our reading, as to who deals
        penalty: [{kind: new-deal, dealer: same}]
        also:
          - law: "29"
            do: In French practice a dealer who declined to play would mark the point.
            authority: Foster, 1914
      - id: non-dealer-took-extra.play-on
        when: {new-cards-mixed: yes, non-dealer-took-extra-option: play-on}
        law: "29"
        verdict: same
        say: The dealer draws the extra cards from the non-dealer's hand.
        also:
          - law: "29"
            say: As the non-dealer has picked up new cards, the dealer may look at those drawn.
          - law: "29"
            do: In French practice the non-dealer would also lose the right to mark the king.
            authority: Foster, 1914
  dealer-took-extra:
    title: The dealer took too many cards
    rules:
      - id: dealer-took-extra.not-mixed
        when: {new-cards-mixed: no}
        law: "33"
        verdict: same
        say: Put the extra cards back on the stock. There is no penalty.
        do: The code gives a remedy only once a new card is mixed into the hand, and is silent before that.
        authority: Our reading of Law 33
      - id: dealer-took-extra.fresh-deal
        when: {new-cards-mixed: yes, dealer-took-extra-option: fresh-deal}
        law: "33"
        verdict: same
        say: The same dealer deals again.
        authority: Our reading, as to who deals
        penalty: [{kind: new-deal, dealer: same}]
        also:
          - law: "33"
            do: In French practice the dealer would lose the point, and could not mark a king held in the hand.
            authority: Foster, 1914
      - id: dealer-took-extra.play-on
        when: {new-cards-mixed: yes, dealer-took-extra-option: play-on}
        law: "33"
        verdict: same
        say: The non-dealer draws the extra cards from the dealer's hand.
        also:
          - law: "33"
            say: As the dealer has picked up new cards, the non-dealer may look at those drawn.
          - law: "33"
            do: In French practice the dealer would lose the point, and could not mark a king held in the hand.
            authority: Foster, 1914
  dealer-took-few:
    title: The dealer took too few cards
    rules:
      - id: dealer-took-few.in-time
        when: {dealer-has-played: no}
        law: "34"
        verdict: same
        say: The dealer may make up the hand from the stock before playing. There is no penalty.
      - id: dealer-took-few.played
        when: {dealer-has-played: yes}
        law: "34"
        verdict: same
        say: >-
          The dealer must play on with the short hand. Each card to which the dealer cannot play is a trick for the
          non-dealer.
