provisions:
  "37":
    title: When there must be a new deal
    readings:
      - {authority: "Cavendish, footnote 11", text: In a new deal the same player deals again.}
  37 I: There must be a new deal if the pack is shown to be wrong or incomplete during the deal or the play.
  37 II: There must be a new deal if any card but the last lies face up in the pack.
  "38":
    title: A card exposed in the deal
    text: >-
      If the dealer or partner exposes a card during the deal, the opponents may claim a new deal, so long as both have
      left the cards alone. If an opponent exposes one, the dealer may claim a new deal, provided that the dealer's
      partner has not touched a card. If the deal stands, the card cannot be called.
  "39":
    title: Touching the cards during the deal
    text: >-
      Once a player has touched the cards during the deal, that player's opponents may touch theirs and still keep any
      right to a new deal.
  "40":
    title: One of the last cards exposed
    text: >-
      If one of the last cards is exposed, and the dealer turns the trump card before the opponents have had a
      reasonable time to decide, they keep their right to a new deal.
    readings:
      - authority: Our reading of Laws 38 and 40
        text: A side that had time to decide, and let the trump card be turned, has accepted the deal.
  "41":
    title: Looking at the trump card
    text: If a player looks at the trump card while dealing, the opponents may see it too, and may demand a new deal.
  "42":
    title: A card from the other pack
    text: >-
      If a player picks up a card from the other pack with the hand dealt, the opponents decide, when it is noticed,
      whether to have a new deal.
  "47":
    title: An imperfect pack and the score
    text: >-
      Proof that the pack is wrong or incomplete, during or after a rubber, changes no earlier score, game or rubber.
      The hand in which the fault is found is void, and the same player deals again.
    readings:
      - authority: Cavendish, Case VI
        text: >-
          A player who plays with twelve cards has accepted them. The deal stands under Law 46, even if the missing card
          is never found.

irregularities:
  card-exposed-in-deal:
    title: Card exposed in the deal
    summary: A card was turned over or faced, or the dealer looked at the trump card
    aliases: [faced-card]
    law: ["37", "38", "39", "40", "41"]
    decision: card-exposed-in-deal
    see-also: [misdeal, exposed-card]
  imperfect-pack:
    title: Imperfect pack
    summary: The pack has a card missing, a card twice, or a card from the other pack
    aliases: [defective-pack]
    law: [37 I, "47", "42"]
    decision: imperfect-pack
    see-also: [wrong-number-of-cards, new-cards]

facts:
  deal-exposure:
    ask: How was the card seen?
    law: [37 II, "38", "41"]
    choices:
      dealer-side: The dealer or the dealer's partner exposed it
      opponent: An opponent of the dealer exposed it
      faced-in-pack: It was face up in the pack, and was not the last card
      last-card-faced: The last card was face up in the pack
      looked-at-trump: The dealer looked at the trump card while dealing
  opponents-touched:
    ask: Has either opponent of the dealer touched the cards?
    law: ["38", "39"]
    choices:
      "no": {label: "No", means: Neither opponent has touched the cards}
      second:
        label: Yes, but only after the dealer's side had touched its own
        means: The opponents touched their cards only after the dealer's side
      first: {label: "Yes, before the dealer's side had touched its own", means: An opponent touched the cards first}
  dealer-partner-touched:
    ask: Has {dealer-partner} touched the cards?
    law: ["38", "39"]
    choices:
      "no": {label: "No", means: "{Dealer-partner} has not touched the cards"}
      second:
        label: Yes, but only after an opponent had
        means: "{Dealer-partner} touched the cards only after an opponent"
      first: {label: "Yes, before either opponent", means: "{Dealer-partner} touched the cards first"}
  time-to-decide:
    ask: Did the opponents have time to decide?
    type: yes-no
    by: director
    yes: The opponents had time to decide before the trump card was turned
    no: The trump card was turned before the opponents had time to decide
    law: "40"
    test: The opponents had a reasonable time to ask for a new deal before the trump card was turned.
    help: Ask how many cards were still to be dealt, and whether the dealer paused.
    examples:
      - {text: A card turns over in round three and the deal goes on in silence., answer: "yes", source: Our example}
      - {text: The fiftieth card turns over and the dealer finishes at once., answer: "no", source: Our example}
  opponents-redeal:
    ask: "{Non-dealers} have two options."
    by: non-offenders
    law: ["38", "41"]
    choices:
      new-deal:
        label: Have a new deal
        means: "{Non-dealers} ask for a new deal"
        consequence: You may have the cards dealt again, by the same dealer.
      deal-stands:
        label: Let the deal stand
        means: "{Non-dealers} let the deal stand"
        consequence: You may let the deal stand. You cannot then call the card for having been seen.
  dealer-redeal:
    ask: "{Dealer} has two options."
    by: dealer
    law: "38"
    choices:
      new-deal: {label: Deal again, means: "{Dealer} asks for a new deal", consequence: You may deal again.}
      deal-stands:
        label: Let the deal stand
        means: "{Dealer} lets the deal stand"
        consequence: You may let the deal stand. The card that was seen cannot then be called.
  pack-fault:
    ask: What is wrong with the cards?
    law: [37 I, "42", "46"]
    choices:
      wrong-cards: The pack has a card twice, or has too many cards
      card-missing: The pack is a card short
      other-pack-card: A player picked up a card from the other pack along with the hand dealt
  pack-fault-found:
    ask: When was the fault in the pack found?
    law: [37 I, "47"]
    authority: Our reading of Law 47
    help: A hand that has been played out, but not yet scored, is still the hand in which the fault is found.
    choices:
      during-hand: It was found during the deal or the play, or before the hand was scored
      after-hand: It was found after the hand was finished and scored
  other-pack-option:
    ask: "{Non-offenders} have two options."
    by: non-offenders
    law: "42"
    choices:
      new-deal:
        label: Have a new deal
        means: "{Non-offenders} ask for a new deal"
        consequence: You may have the cards dealt again, by the same dealer.
      deal-stands:
        label: Let the deal stand
        means: "{Non-offenders} let the deal stand"
        consequence: You may let the deal stand. The stray card goes back to its own pack.

decisions:
  card-exposed-in-deal:
    title: A card seen during the deal
    rules:
      - id: deal-card.faced
        when: {deal-exposure: faced-in-pack}
        law: 37 II
        verdict: same
        say: A card was face up in the pack, so there must be a new deal. {Dealer} deals again.
        penalty: [{kind: new-deal, dealer: same}]
      - id: deal-card.last-faced
        when: {deal-exposure: last-card-faced}
        law: 37 II
        verdict: same
        say: The last card is the trump card, and is turned up anyway. The deal stands.
      - id: deal-card.trump-looked-at
        when: {deal-exposure: looked-at-trump}
        law: "41"
        say: "{Dealer} looked at the trump card. {Non-dealers} may see it too, and may demand a new deal."
        then: [trump-seen-redeal]
      - id: deal-card.opponents-untouched
        when: {deal-exposure: dealer-side, opponents-touched: "no"}
        law: "38"
        then: [redeal-in-time]
      - id: deal-card.opponents-touched-second
        when: {deal-exposure: dealer-side, opponents-touched: second}
        law: ["38", "39"]
        then: [redeal-in-time]
      - id: deal-card.opponents-touched-first
        when: {deal-exposure: dealer-side, opponents-touched: first}
        law: "38"
        verdict: same
        say: "{Non-dealers} have touched the cards, and so cannot claim a new deal. The card cannot be called."
      - id: deal-card.partner-untouched
        when: {deal-exposure: opponent, dealer-partner-touched: "no"}
        law: "38"
        then: [dealer-redeal]
      - id: deal-card.partner-touched-second
        when: {deal-exposure: opponent, dealer-partner-touched: second}
        law: ["38", "39"]
        then: [dealer-redeal]
      - id: deal-card.partner-touched-first
        when: {deal-exposure: opponent, dealer-partner-touched: first}
        law: "38"
        verdict: same
        say: "{Dealer-partner} has touched the cards, so {dealer} cannot claim a new deal. The card cannot be called."

  redeal-in-time:
    title: Whether the opponents are in time to claim a new deal
    rules:
      - id: deal-card.in-time
        when: {trump-card-turned: no}
        then: [opponents-redeal]
      - id: deal-card.hurried
        when: {trump-card-turned: yes, time-to-decide: no}
        law: "40"
        say: The trump card was turned too quickly, so {non-dealers} may still ask for a new deal.
        then: [opponents-redeal]
      - id: deal-card.too-late
        when: {trump-card-turned: yes, time-to-decide: yes}
        law: ["40", "38"]
        authority: Our reading of Laws 38 and 40
        verdict: same
        say: "{Non-dealers} had time to decide, and let the deal finish. It stands, and the card cannot be called."

  opponents-redeal:
    title: The opponents decide on a new deal
    by-answer:
      opponents-redeal:
        new-deal: same-dealer-again
        deal-stands: deal-accepted

  trump-seen-redeal:
    title: The opponents decide on a new deal after the dealer looks at the trump card
    rules:
      - id: deal-card.trump-seen-redeal
        when: {opponents-redeal: new-deal}
        then: [same-dealer-again]
      - id: deal-card.trump-seen-accepted
        when: {opponents-redeal: deal-stands}
        law: "41"
        verdict: same
        say: The deal stands, and there is no other penalty.

  dealer-redeal:
    title: The dealer decides on a new deal
    by-answer:
      dealer-redeal:
        new-deal: same-dealer-again
        deal-stands: deal-accepted

  imperfect-pack:
    title: Imperfect pack
    rules:
      - id: pack.found-during-hand
        when: {pack-fault: wrong-cards, pack-fault-found: during-hand}
        then: [imperfect-pack-redeal]
      - id: pack.card-missing
        when: {pack-fault: card-missing, pack-fault-found: during-hand}
        then: [short-hand]
      - id: pack.found-afterwards
        when: {pack-fault: wrong-cards, pack-fault-found: after-hand}
        law: "47"
        verdict: same
        say: Every score, game and rubber already made stands. Put the pack right before it is used again.
      - id: pack.short-found-afterwards
        when: {pack-fault: card-missing, pack-fault-found: after-hand}
        law: ["47", "46", "78"]
        verdict: same
        say: The scores stand, but a revoke by the player who was short can be claimed until the next cut.
        also:
          - law: ["47", "46", "78"]
            say: Put the pack right before it is used again.
        then: [stray-card-revokes]
      - id: pack.stray-card-redeal
        when: {pack-fault: other-pack-card, other-pack-option: new-deal}
        law: "42"
        then: [same-dealer-again]
      - id: pack.stray-card-accepted
        when: {pack-fault: other-pack-card, other-pack-option: deal-stands}
        law: "42"
        verdict: same
        say: The deal stands. The stray card goes back to its own pack.
        do: The laws do not say what happens if it has already been played.

passages:
  same-dealer-again:
    id: deal-card.new-deal
    law: "37"
    authority: Cavendish, footnote 11
    verdict: same
    say: There is a new deal. {Dealer} deals again.
    penalty: [{kind: new-deal, dealer: same}]

  deal-accepted:
    id: deal-card.deal-stands
    law: "38"
    verdict: same
    say: The deal stands, and the card that was seen cannot be called.

  imperfect-pack-redeal:
    id: pack.hand-void
    law: [37 I, "47"]
    verdict: same
    say: >-
      The pack is imperfect, so this hand is void. Put the pack right, and {dealer} deals again. Earlier scores stand.
    penalty: [{kind: new-deal, dealer: same}]
