provisions:
  "35":
    title: A faced card in the stock
    text: >-
      Both players may see a card that is found face up in the stock after the discard. It is put aside, and the card
      below it is given in its place.
  "36":
    title: A card shown in the exchange
    text: >-
      The non-dealer may take or refuse any new card that is shown as it is given. A refused card is put aside and
      replaced by the next. A dealer who shows one of the dealer's own new cards must keep it.
  "37":
    title: A second trump card turned by mistake
    text: >-
      A dealer who gives cards and then turns one up, as if for trumps, may not refuse a further exchange. If the
      non-dealer asks for one, the non-dealer may choose whether to take the card that was turned.

irregularities:
  exposed-card:
    title: Exposed card
    summary: A card was shown in the deal, the exchange or the play, or lay face up in the pack
    aliases: [card-exposed-in-deal, faced card]
    law: ["12", "13", "35", "36", "37"]
    decision: exposed-card

facts:
  exposure:
    ask: How was the card seen?
    law: ["12", "13", "35", "36", "37"]
    choices:
      dealt: The dealer showed it while dealing the hands
      given: The dealer showed it while giving new cards
      faced: It was lying face up in the pack
      with-trump: It was turned up together with the trump card
      second-trump: After giving new cards, the dealer turned it up as if for trumps
      from-hand: A player dropped it or showed it from the hand, without playing it
  exposed-owner:
    ask: Whose card was it?
    law: ["13", "36"]
    choices:
      dealer: {label: The dealer's, means: The card was the dealer's}
      non-dealer: {label: The non-dealer's, means: The card was the non-dealer's}
  faced-stage:
    ask: When was the faced card found?
    law: ["12", "35"]
    choices:
      before-trump: Before the trump card was turned up
      before-discard: After the trump card was turned up, with nobody having discarded
      after-discard: After a discard
  shown-in-deal-option:
    ask: What does the non-dealer choose?
    by: non-dealer
    law: "13"
    choices:
      fresh-deal:
        label: Claim a fresh deal
        consequence: You may have the cards dealt again.
      play-on:
        label: Keep the deal
        consequence: You may keep the card and play this deal. Decide before you look at your hand.
  shown-in-exchange-option:
    ask: Does the non-dealer take the card?
    by: non-dealer
    law: "36"
    choices:
      take:
        label: Take the card
        consequence: You may take the card that was shown.
      refuse:
        label: Refuse the card
        consequence: You may have it put aside, and take the next card in its place.
  second-trump-option:
    ask: What does the non-dealer choose?
    by: non-dealer
    law: "37"
    decision: second-trump
    choices:
      play:
        label: Play the hand as it is
        consequence: You may play without another exchange.
        outcome:
          id: second-trump.play
          law: "37"
          verdict: same
          say: There is no further exchange. The non-dealer leads.
      take:
        label: Exchange again, taking the card
        consequence: You may exchange again and take the turned card. The dealer cannot refuse.
        outcome:
          id: second-trump.take
          law: "37"
          verdict: same
          say: The non-dealer discards again, and takes the turned card as one of the new cards.
          also:
            - law: "37"
              do: In French practice the turned card would go with the discards.
              authority: Foster, 1914
      leave:
        label: Exchange again, without the card
        consequence: You may exchange again and leave the turned card. The dealer cannot refuse.
        outcome:
          id: second-trump.leave
          law: "37"
          verdict: same
          say: The non-dealer discards again, and does not take the turned card.
          also:
            - law: ["37", "36"]
              do: The code does not say where the turned card goes. Put it aside, like any shown card that is refused.
              authority: Our reading of Laws 36 and 37

decisions:
  exposed-card:
    title: Exposed card
    rules:
      - id: exposed.dealt
        when: {exposure: dealt}
        then: [card-shown-in-deal]
      - id: exposed.given
        when: {exposure: given}
        then: [card-shown-in-exchange]
      - id: exposed.faced
        when: {exposure: faced}
        then: [faced-card]
      - id: exposed.with-trump
        when: {exposure: with-trump}
        then: [extra-trump]
      - id: exposed.second-trump
        when: {exposure: second-trump}
        law: "37"
        say: Trumps do not change. The dealer may not refuse another exchange.
        then: [second-trump]
      - id: exposed.from-hand
        when: {exposure: from-hand}
        law: "39"
        verdict: same
        say: Pick the card up. There is no penalty.
        do: >-
          The code is silent on a card shown from the hand, and has no calling of cards. A card that was led in turn
          must stay.
        authority: Our reading of the code's silence
        penalty: [{kind: pick-up-card, whose: offender}]
  card-shown-in-deal:
    title: A card shown in dealing
    rules:
      - id: shown-in-deal.dealers
        when: {exposed-owner: dealer}
        law: "13"
        verdict: same
        say: The card is the dealer's own, so the deal stands.
      - id: shown-in-deal.looked
        when: {exposed-owner: non-dealer, non-dealer-looked: yes}
        law: "13"
        verdict: same
        say: The non-dealer has looked at the hand, so it is too late to claim a fresh deal. The deal stands.
      - id: shown-in-deal.fresh-deal
        when: {exposed-owner: non-dealer, non-dealer-looked: no, shown-in-deal-option: fresh-deal}
        law: "13"
        verdict: same
        say: The same dealer deals again.
        authority: Our reading, as to who deals
        penalty: [{kind: new-deal, dealer: same}]
      - id: shown-in-deal.kept
        when: {exposed-owner: non-dealer, non-dealer-looked: no, shown-in-deal-option: play-on}
        law: "13"
        verdict: same
        say: The non-dealer keeps the card, and the deal stands.
  card-shown-in-exchange:
    title: A card shown in the exchange
    rules:
      - id: shown-in-exchange.dealers
        when: {exposed-owner: dealer}
        law: "36"
        verdict: same
        say: The dealer must take the card that was shown.
      - id: shown-in-exchange.taken
        when: {exposed-owner: non-dealer, shown-in-exchange-option: take}
        law: "36"
        verdict: same
        say: The non-dealer takes the card, and play goes on.
      - id: shown-in-exchange.refused
        when: {exposed-owner: non-dealer, shown-in-exchange-option: refuse}
        law: "36"
        verdict: same
        say: Put the card aside. The non-dealer gets the next card in its place.
  faced-card:
    title: A faced card
    rules:
      - id: faced.before-trump
        when: {faced-stage: before-trump}
        law: "12"
        verdict: There must be a fresh deal, by the same dealer.
        say: A card was face up in the pack, so there must be a fresh deal. The same dealer deals again.
        authority: Our reading, as to who deals
        penalty: [{kind: new-deal, dealer: same}]
      - id: faced.before-discard
        when: {faced-stage: before-discard}
        law: ["12", "35"]
        verdict: same
        say: The deal stands. If the card comes up in an exchange, you may both see it.
        authority: Our reading of Laws 12 and 35
        also:
          - law: ["12", "35"]
            authority: Our reading of Laws 12 and 35
            say: It is then put aside, and the next card is given.
            do: The code does not deal with a faced card found between the turn of the trump and the discard.
      - id: faced.after-discard
        when: {faced-stage: after-discard}
        law: "35"
        verdict: same
        say: You may both see the card. Put it aside, and give the next card in its place.
        also:
          - law: "35"
            do: In French practice a non-dealer who would get the card could take it or claim a fresh deal.
            authority: Foster, 1914
