provisions:
  "15":
    title: Too many cards dealt to the non-dealer
    text: >-
      This law applies after the trump card is turned, until the non-dealer proposes or, with no proposal, plays. A
      non-dealer found to hold over five cards may claim a fresh deal. Otherwise the non-dealer throws out the extra
      cards, which the dealer has no right to see.
  "16":
    title: Too few cards dealt to the non-dealer
    text: >-
      This law applies after the trump card is turned, until the non-dealer proposes or, with no proposal, plays. A
      non-dealer found to hold under five cards may have the hand made up from the stock, or claim a fresh deal.
  "17":
    title: Too many cards dealt to the dealer
    text: >-
      This law applies after the trump card is turned, until the dealer answers a proposal or, with no proposal, plays.
      If the dealer is found to hold over five cards, the non-dealer may claim a fresh deal. Otherwise the non-dealer
      draws the extra cards, and may look at them if the dealer has picked up the hand.
  "18":
    title: Too few cards dealt to the dealer
    text: >-
      This law applies after the trump card is turned, until the dealer answers a proposal or, with no proposal, plays.
      If the dealer is found to hold under five cards, the non-dealer may let the hand be made up from the stock, or
      claim a fresh deal.
  "19":
    title: No king after a wrong deal
    text: >-
      When a deal with the wrong number of cards is allowed to stand, the dealer scores nothing for turning up a king.
    readings:
      - authority: Our reading of Laws 9 and 19
        text: >-
          The words cover an error put right before the trump card is turned, so we apply them to it. This is doubtful.
          Foster's reason for the rule is that the king was not the eleventh card, and after a correction it may be.
  "20":
    title: The non-dealer plays with a wrong hand
    text: >-
      The cards must be dealt again when a non-dealer who took no new cards has played, and then proves not to have had
      five.
  "21":
    title: The dealer plays with a wrong hand
    text: >-
      The non-dealer may claim a fresh deal when a dealer who took no new cards has played, and then proves not to have
      had five.

irregularities:
  wrong-number-of-cards:
    title: Wrong number of cards
    summary: A player has too many or too few cards, from the deal or from an exchange
    law: ["9", "15", "16", "17", "18", "19", "20", "21", "29", "30", "31", "32", "33", "34"]
    decision: wrong-number-of-cards
    see-also: [misdeal, imperfect-pack]

facts:
  count-stage:
    ask: How far had the player with the wrong hand got when it was noticed?
    law: ["9", "15", "17", "20", "21"]
    help: Count the whole pack first. If it is not the right thirty-two cards, rule on an imperfect pack instead.
    choices:
      before-trump: The trump card had not been turned up
      trump-turned: The trump was turned, but that player had not proposed, accepted, refused or played
      spoken: That player had proposed, accepted or refused, but had not taken cards or played
      played: That player had played, without taking any new cards
      exchanged: That player had discarded for an exchange
  wrong-hand:
    ask: Which hand is wrong?
    law: ["15", "16", "17", "18"]
    help: >-
      If both are wrong, rule on the non-dealer's hand first. Unless there is a fresh deal, then rule on the dealer's.
    choices:
      non-dealer-over: The non-dealer has too many cards
      non-dealer-short: The non-dealer has too few cards
      dealer-over: The dealer has too many cards
      dealer-short: The dealer has too few cards
  non-dealer-over-option:
    ask: What does the non-dealer choose?
    by: non-dealer
    law: "15"
    choices:
      fresh-deal:
        label: Claim a fresh deal
        consequence: You may have the cards dealt again.
      play-on:
        label: Throw out the extra cards
        consequence: You may throw out the extra cards unseen by the dealer, who then cannot mark a king turned up.
  non-dealer-short-option:
    ask: What does the non-dealer choose?
    by: non-dealer
    law: "16"
    choices:
      fresh-deal:
        label: Claim a fresh deal
        consequence: You may have the cards dealt again.
      play-on:
        label: Have the hand made up
        consequence: You may have your hand made up from the stock. The dealer then cannot mark a king turned up.
  dealer-over-option:
    ask: What does the non-dealer choose?
    by: non-dealer
    law: "17"
    choices:
      fresh-deal:
        label: Claim a fresh deal
        consequence: You may have the cards dealt again.
      play-on:
        label: Draw the extra cards
        consequence: >-
          You may draw the extra cards from the dealer's hand, and look at them if the dealer has picked it up. The
          dealer then cannot mark a king turned up.
  dealer-short-option:
    ask: What does the non-dealer choose?
    by: non-dealer
    law: "18"
    choices:
      fresh-deal:
        label: Claim a fresh deal
        consequence: You may have the cards dealt again.
      play-on:
        label: Let the dealer make up the hand
        consequence: >-
          You may let the dealer make up the hand from the stock. The dealer then cannot mark a king turned up.
  dealer-played-option:
    ask: What does the non-dealer choose?
    by: non-dealer
    law: "21"
    decision: dealer-played-wrong-hand
    choices:
      fresh-deal:
        label: Claim a fresh deal
        consequence: You may have the cards dealt again.
        outcome:
          id: dealer-played.fresh-deal
          law: "21"
          verdict: same
          say: The same dealer deals again.
          authority: Our reading, as to who deals
          penalty: [{kind: new-deal, dealer: same}]
          also:
            - law: "21"
              do: In French practice the dealer would lose two points, and the right to mark the king.
              authority: Foster, 1914
      play-on:
        label: Let the deal stand
        consequence: You may let the deal stand. The dealer then cannot mark a king turned up.
        outcome:
          id: dealer-played.play-on
          law: "21"
          verdict: same
          say: The deal stands.
          then: [king-barred]
          also:
            - law: ["21", "34"]
              do: >-
                The code does not say how the wrong hand is played out. If it is short, the nearest rule gives the
                non-dealer any trick to which the dealer cannot play.
              authority: Our reading of Laws 21 and 34

decisions:
  wrong-number-of-cards:
    title: Wrong number of cards
    ask: [count-stage, wrong-hand, non-dealer-looked]
    rules:
      - id: count.before-trump
        when: {count-stage: before-trump, non-dealer-looked: no}
        law: "9"
        then: [dealing-error-option, king-after-correction]
      - id: count.before-trump-looked
        when: {count-stage: before-trump, non-dealer-looked: yes}
        law: ["9", "10"]
        say: The non-dealer has looked, and so cannot simply have the error put right. Turn up the trump card.
        do: >-
          The code does not say what follows. We apply the laws for a wrong hand found after the trump card is turned.
        authority: Our reading of Laws 9 and 15 to 18
        then: [wrong-hand-dealt]
      - id: count.trump-turned
        when: {count-stage: trump-turned}
        then: [wrong-hand-dealt]
      - id: count.spoken
        when: {count-stage: spoken}
        then: [wrong-hand-late]
      - id: count.non-dealer-played
        when: {count-stage: played, wrong-hand: [non-dealer-over, non-dealer-short]}
        law: "20"
        verdict: There must be a fresh deal, by the same dealer.
        say: The non-dealer has played with a wrong hand, so there must be a fresh deal. The same dealer deals again.
        authority: Our reading, as to who deals
        penalty: [{kind: new-deal, dealer: same}]
        also:
          - law: "20"
            do: In French practice the player would lose two points, and the right to mark the king.
            authority: Foster, 1914
      - id: count.dealer-played
        when: {count-stage: played, wrong-hand: [dealer-over, dealer-short]}
        law: "21"
        then: [dealer-played-wrong-hand]
      - id: count.exchanged
        when: {count-stage: exchanged}
        then: [wrong-exchange]
  wrong-hand-dealt:
    title: A wrong hand found in time
    rules:
      - id: non-dealer-over.fresh-deal
        when: {wrong-hand: non-dealer-over, non-dealer-over-option: fresh-deal}
        law: "15"
        verdict: same
        say: The same dealer deals again.
        authority: Our reading, as to who deals
        penalty: [{kind: new-deal, dealer: same}]
      - id: non-dealer-over.play-on
        when: {wrong-hand: non-dealer-over, non-dealer-over-option: play-on}
        law: "15"
        verdict: same
        say: The non-dealer throws out the extra cards. The dealer has no right to see them.
        then: [king-barred]
        also:
          - law: "15"
            do: In French practice a non-dealer who had seen the cards would have to show those thrown out.
            authority: Foster, 1914
      - id: non-dealer-short.fresh-deal
        when: {wrong-hand: non-dealer-short, non-dealer-short-option: fresh-deal}
        law: "16"
        verdict: same
        say: The same dealer deals again.
        authority: Our reading, as to who deals
        penalty: [{kind: new-deal, dealer: same}]
      - id: non-dealer-short.play-on
        when: {wrong-hand: non-dealer-short, non-dealer-short-option: play-on}
        law: "16"
        verdict: same
        say: The non-dealer's hand is made up to five from the stock.
        then: [king-barred]
      - id: dealer-over.fresh-deal
        when: {wrong-hand: dealer-over, dealer-over-option: fresh-deal}
        law: "17"
        verdict: same
        say: The same dealer deals again.
        authority: Our reading, as to who deals
        penalty: [{kind: new-deal, dealer: same}]
      - id: dealer-over.play-on
        when: {wrong-hand: dealer-over, dealer-over-option: play-on}
        law: "17"
        verdict: The deal stands. The non-dealer draws the extra cards from the dealer's hand.
        say: >-
          The non-dealer draws the extra cards from the dealer's hand, and may look at them if the dealer has picked the
          hand up.
        then: [king-barred]
      - id: dealer-short.fresh-deal
        when: {wrong-hand: dealer-short, dealer-short-option: fresh-deal}
        law: "18"
        verdict: same
        say: The same dealer deals again.
        authority: Our reading, as to who deals
        penalty: [{kind: new-deal, dealer: same}]
      - id: dealer-short.play-on
        when: {wrong-hand: dealer-short, dealer-short-option: play-on}
        law: "18"
        verdict: same
        say: The dealer's hand is made up to five from the stock.
        then: [king-barred]
  king-after-correction:
    title: The king after a wrong number is put right
    rules:
      - id: king.barred-after-correction
        when: {dealing-error-option: rectify}
        law: "19"
        say: If the trump card is a king, the dealer cannot mark it.
        do: The law has no exception for an error put right, but may be meant only for one found after the turn.
        authority: Our reading of Laws 9 and 19
    otherwise: nothing

passages:
  wrong-hand-late:
    id: count.code-silent
    law: ["15", "16", "17", "18"]
    verdict: same
    say: The laws do not cover a wrong deal that comes to light at this stage. You will have to agree what to do.
    also:
      - law: ["20", "21"]
        do: >-
          The nearest laws point to a fresh deal. It is compulsory when the non-dealer plays a wrong hand as dealt,
          and is the non-dealer's choice when the dealer does.
        authority: Our reading of Laws 15 to 21

  king-barred:
    id: king.barred
    law: "19"
    say: If the trump card is a king, the dealer cannot mark it.
