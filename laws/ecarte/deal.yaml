provisions:
  "8":
    title: How to deal
    text: >-
      Each player gets five cards, either two each and then three each, or three each and then two each. A dealer must
      keep to the chosen order for the whole game, and may change it for a later game only by telling the non-dealer
      before the cut.
  "9":
    title: A dealing error found before the trump is turned
    text: >-
      This law applies when either player is dealt the wrong number of cards, or the dealer changes the order of
      dealing, and it is noticed before the trump card is turned. A non-dealer who has not looked at the hand may have
      the error put right, or may claim a fresh deal.
    mistake: Passing the deal to the other player. The code never takes the deal away for a misdeal.
  "10":
    title: The trump card
    text: Once both hands are dealt, the dealer must turn the next card face up to fix trumps.
  "11":
    title: More than one card turned up
    text: >-
      When the dealer turns up two or more cards, a non-dealer who has not looked at the hand may pick any of them as
      the trump card, or claim a fresh deal. If the non-dealer has looked, the cards must be dealt again.
  "12":
    title: A faced card in the pack
    text: The cards must be dealt again if one is found face up in the pack before the trump card is turned.
  "13":
    title: A card shown in dealing
    text: >-
      The deal stands when the dealer shows a card of the dealer's own. When the card is the non-dealer's, the
      non-dealer may claim a fresh deal, but only before looking at the hand.
  "14":
    title: Dealing out of turn or with the wrong pack
    text: >-
      A deal by the wrong player, or with the opponent's pack, is void if this is noticed before the trump card is
      turned. After that it cannot be put right, and packs that were swapped stay swapped.

irregularities:
  misdeal:
    title: Misdeal
    summary: The cards were dealt wrongly, or the trump card was turned wrongly
    law: ["8", "9", "10", "11", "12", "13", "14"]
    decision: misdeal
    see-also: [wrong-number-of-cards, exposed-card]
  deal-out-of-turn:
    title: Deal out of turn
    summary: The wrong player dealt, or the wrong pack was used
    aliases: [wrong pack]
    law: "14"
    decision: deal-out-of-turn

facts:
  deal-fault:
    ask: What went wrong with the deal?
    law: ["8", "9", "10", "11", "14"]
    choices:
      wrong-number: A player was not dealt five cards
      wrong-pattern: The dealer changed the order of twos and threes, or dealt some other way
      card-seen: A card was shown, or was face up in the pack
      extra-trump: More than one card was turned up for trumps
      wrong-trump: No card, or the wrong card, was turned up for trumps
      out-of-turn: The wrong player dealt, or the wrong pack was used
      imperfect-pack: The pack has a card missing, or one that does not belong
  trump-card-turned:
    ask: Had the trump card been turned up when this was noticed?
    type: yes-no
    yes: The trump card had been turned up
    no: The trump card had not been turned up
    law: ["9", "12", "14"]
  non-dealer-looked:
    ask: Has the non-dealer looked at the hand?
    type: yes-no
    yes: The non-dealer has looked at the hand
    no: The non-dealer has not looked at the hand
    law: ["9", "11", "13"]
  pattern-announced:
    ask: Was this a change between twos first and threes first, made for a new game and announced before the cut?
    type: yes-no
    yes: The change was announced before the cut, at the start of a game
    no: The change was not one announced before the cut at the start of a game
    law: "8"
    help: Each dealer's first deal fixes that dealer's order. It cannot be changed during a game, even with notice.
  dealing-error-option:
    ask: What does the non-dealer choose?
    by: non-dealer
    law: "9"
    choices:
      fresh-deal:
        label: Claim a fresh deal
        consequence: You may have the cards dealt again.
        outcome:
          id: dealing-error.fresh-deal
          law: "9"
          verdict: same
          say: The same dealer deals again.
          authority: Our reading, as to who deals
          penalty: [{kind: new-deal, dealer: same}]
      rectify:
        label: Have the error put right
        consequence: You may make the dealer put the error right, and play this deal.
        outcome:
          id: dealing-error.rectify
          law: "9"
          verdict: same
          say: The dealer must put the error right, and then turn up the trump card.
  extra-trump-option:
    ask: What does the non-dealer choose?
    by: non-dealer
    law: "11"
    choices:
      fresh-deal:
        label: Claim a fresh deal
        consequence: You may have the cards dealt again.
      choose-trump:
        label: Choose the trump card
        consequence: You may pick any of the cards turned up as the trump card, before you look at your hand.

decisions:
  misdeal:
    title: Misdeal
    rules:
      - id: misdeal.wrong-number
        when: {deal-fault: wrong-number}
        then: [wrong-number-of-cards]
      - id: misdeal.wrong-pattern
        when: {deal-fault: wrong-pattern}
        then: [dealing-order]
      - id: misdeal.card-seen
        when: {deal-fault: card-seen}
        then: [exposed-card]
      - id: misdeal.extra-trump
        when: {deal-fault: extra-trump}
        then: [extra-trump]
      - id: misdeal.wrong-trump
        when: {deal-fault: wrong-trump}
        law: "10"
        verdict: same
        say: The dealer must turn up the top card of the stock for trumps.
        also:
          - law: ["10", "11"]
            do: >-
              The code names no penalty. If another card is already face up, this makes two cards turned up, so rule
              on that before anyone plays.
            authority: Our reading of Laws 10 and 11
        follow-ups:
          - when: If two cards have been turned up
            say: Do not look at your hands until I have ruled.
            law: "11"
            irregularity: misdeal
            facts: {deal-fault: extra-trump}
      - id: misdeal.out-of-turn
        when: {deal-fault: out-of-turn}
        then: [deal-out-of-turn]
      - id: misdeal.imperfect-pack
        when: {deal-fault: imperfect-pack}
        then: [imperfect-pack]
  dealing-order:
    title: The order of dealing
    rules:
      - id: order.announced
        when: {pattern-announced: yes}
        law: "8"
        verdict: same
        say: The dealer gave notice in time, so the deal is good. The new order holds for the whole game.
      - id: order.too-late
        when: [{pattern-announced: no, trump-card-turned: yes}, {pattern-announced: no, non-dealer-looked: yes}]
        law: ["9", "8"]
        verdict: same
        say: It is too late to object, so the deal stands. The dealer must keep to the first order from now on.
        do: The code gives a remedy only before the trump card is turned and before the non-dealer looks at the hand.
      - id: order.in-time
        when: {pattern-announced: no, trump-card-turned: no, non-dealer-looked: no}
        law: ["9", "8"]
        then: [dealing-error-option]
  extra-trump:
    title: More than one card turned up
    rules:
      - id: extra-trump.looked
        when: {non-dealer-looked: yes}
        law: "11"
        verdict: There must be a fresh deal, by the same dealer.
        say: The non-dealer has seen the hand, so there must be a fresh deal. The same dealer deals again.
        authority: Our reading, as to who deals
        penalty: [{kind: new-deal, dealer: same}]
        also:
          - law: "11"
            do: In French practice the non-dealer could instead play with the eleventh card as the trump card.
            authority: Foster, 1914
      - id: extra-trump.fresh-deal
        when: {non-dealer-looked: no, extra-trump-option: fresh-deal}
        law: "11"
        verdict: same
        say: The same dealer deals again.
        authority: Our reading, as to who deals
        penalty: [{kind: new-deal, dealer: same}]
      - id: extra-trump.chosen
        when: {non-dealer-looked: no, extra-trump-option: choose-trump}
        law: "11"
        verdict: same
        say: >-
          The non-dealer names one of the cards turned up as the trump card, before looking at the hand. The deal
          stands.
  deal-out-of-turn:
    title: Deal out of turn or with the wrong pack
    rules:
      - id: wrong-dealer.void
        when: {trump-card-turned: no}
        law: "14"
        verdict: same
        say: This deal is void. The player whose turn it is deals, with that player's own pack.
      - id: wrong-dealer.stands
        when: {trump-card-turned: yes}
        law: "14"
        verdict: same
        say: The trump card has been turned, so the deal stands. If the wrong pack was used, the packs stay changed.
        also:
          - law: "14"
            do: >-
              In French practice, if nobody had discarded or played, this deal would be put aside to serve as the next
              one.
            authority: Foster, 1914
