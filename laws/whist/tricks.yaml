provisions:
  "46":
    title: Playing with a card short
    text: >-
      If three players have the right number of cards, and the fourth plays before noticing a shortage, the deal stands.
      That player answers for any revoke just as if the missing cards had been held all along, and may look for them in
      the other pack.
    readings:
      - {authority: "Cavendish, footnote 16", text: Playing to the first trick is enough to make the deal stand.}
      - authority: Cavendish, Case VI
        text: >-
          A missing card that is found goes to the short hand. If it cannot be found, the tricks may be searched to
          learn which card it is, and it is treated as that player's.
    mistake: Calling for a new deal. Each player should count the hand before playing.
  "69":
    title: Not playing to a trick
    text: >-
      If a player misses a trick, and this is not noticed until that player has played to the next, the opponents may
      claim a new deal. If they let the deal stand, the card left over at the end belongs to the short trick, and is not
      a revoke in it.
  "70":
    title: A card too many in a trick
    text: >-
      A player who plays two cards to a trick, or lets the trump card or any other card stray into a trick, answers for
      every revoke that results. If the error is noticed during play, the tricks may be counted face down. If that shows
      a card too many, they may be searched and the card given back, but the player still answers for any revoke made in
      the meantime.

irregularities:
  wrong-number-of-cards:
    title: Wrong number of cards
    summary: A player has too many or too few cards
    aliases: [missing-card, short-hand]
    law: [44 IV, "46", "69", "70"]
    who: Who has the wrong number of cards?
    roles: {offender: the player}
    decision: wrong-number-of-cards
    see-also: [misdeal, defective-trick, imperfect-pack]
  defective-trick:
    title: Trick with a card too few or too many
    summary: A player missed a trick, or put two cards in one
    law: ["69", "70"]
    roles: {offender: the player}
    who: Who missed the trick, or put two cards in it?
    decision: defective-trick
    see-also: [wrong-number-of-cards, exposed-card]

facts:
  wrong-count-cause:
    ask: What does a count of the hands show?
    law: [44 IV, "46", "69", "70"]
    help: Count every hand. If one is short during play, count the tricks face down as well.
    choices:
      dealt: One player was dealt too many cards and another too few, from a perfect pack
      one-short: One player is short, the other three are right, and no trick has a card too many
      missed-trick: A player has a card too many, through missing a trick
      extra-card: A player is short, and the card may be in a trick
      other-pack-card: A player picked up a card from the other pack
      imperfect-pack: The pack has too many cards
  short-hand-played:
    ask: Has the player who is short played to the first trick?
    type: yes-no
    yes: The player who is short has played
    no: The player who is short has not yet played
    law: "46"
  missing-card-found:
    ask: Search for the missing card, in the other pack too. Where is it?
    law: ["46", 37 I]
    choices:
      dropped: The card was dealt to the player, and had fallen or been mislaid
      left-out: The card has been found, and was not in the pack that was dealt
      not-found: The card cannot be found
  trick-fault:
    ask: What is wrong with the trick?
    law: ["69", "70"]
    choices:
      card-missing: {label: A player did not play to it, means: "{Offender} did not play to a trick"}
      extra-card:
        label: It was gathered with a card too many, or may have been
        means: A card of {offender}'s may have strayed into a trick
  played-to-next-trick:
    ask: Has {offender} played to the next trick?
    type: yes-no
    yes: "{Offender} has played to the next trick"
    no: "{Offender} has not played to the next trick"
    law: "69"
  missed-trick-option:
    ask: "{Non-offenders} have two options."
    by: non-offenders
    law: "69"
    choices:
      new-deal:
        label: Have a new deal
        means: "{Non-offenders} ask for a new deal"
        consequence: You may have this hand thrown out and dealt again, by the same dealer.
      deal-stands:
        label: Let the deal stand
        means: "{Non-offenders} let the deal stand"
        consequence: You may play on. {Offender}'s last card then goes to the short trick, and is not a revoke there.
  hand-played-out:
    ask: Has the hand been played out?
    type: yes-no
    yes: The hand has been played out
    no: The hand is still being played
    law: "70"
  extra-card-found:
    ask: Count the tricks face down. Does one have a card too many?
    type: yes-no
    yes: A trick has a card too many
    no: No trick has a card too many
    law: "70"

decisions:
  wrong-number-of-cards:
    title: Wrong number of cards
    rules:
      - id: count.misdealt
        when: {wrong-count-cause: dealt}
        law: 44 IV
        say: One player was dealt too many cards and another too few. That is a misdeal, even if play has begun.
        then: [misdeal-penalty]
      - id: count.one-short
        when: {wrong-count-cause: one-short}
        then: [short-hand]
      - id: count.missed-trick
        when: {wrong-count-cause: missed-trick}
        then: [{decision: defective-trick, given: {trick-fault: card-missing}}]
      - id: count.extra-card
        when: {wrong-count-cause: extra-card}
        then: [{decision: defective-trick, given: {trick-fault: extra-card}}]
      - id: count.other-pack-card
        when: {wrong-count-cause: other-pack-card}
        then: [{decision: imperfect-pack, given: {pack-fault: other-pack-card}}]
      - id: count.imperfect-pack
        when: {wrong-count-cause: imperfect-pack}
        then: [{decision: imperfect-pack, given: {pack-fault: wrong-cards}}]

  short-hand:
    title: One player is short of a card
    rules:
      - id: short.dropped-before-play
        when: {short-hand-played: no, missing-card-found: dropped}
        law: ["46", "56"]
        authority: Our reading of Laws 46 and 56
        verdict: same
        say: The deal was correct, and stands. {Offender} takes the card back.
        do: It can be called only if it was exposed on or above the table.
      - id: short.pack-short
        when: {short-hand-played: no, missing-card-found: [left-out, not-found]}
        then: [imperfect-pack-redeal]
      - id: short.card-found
        when: {short-hand-played: yes, missing-card-found: [dropped, left-out]}
        law: "46"
        verdict: The deal stands. {Offender} answers for any revoke made without the card.
        say: "{Offender} has played, so the deal stands. The card goes into {offender}'s hand."
        then: [stray-card-revokes]
      - id: short.card-not-found
        when: {short-hand-played: yes, missing-card-found: not-found}
        law: "46"
        verdict: The deal stands. {Offender} answers for any revoke made without the card.
        say: "{Offender} has played, so the deal stands."
        also:
          - law: ["46", "47"]
            authority: Cavendish, Case VI
            say: The missing card is treated as {offender}'s.
            do: At the end, search the tricks to learn which card it is. The hand is not void for an imperfect pack.
        then: [stray-card-revokes]

  defective-trick:
    title: A trick with a card too few or too many
    rules:
      - id: trick.missed-in-time
        when: {trick-fault: card-missing, played-to-next-trick: no}
        law: "69"
        authority: Our reading of Law 69
        verdict: same
        say: "{Offender} plays to the short trick now, and there is no penalty."
        do: The law gives a remedy only once the player has played to the next trick.
      - id: trick.missed-redeal
        when: {trick-fault: card-missing, played-to-next-trick: yes, missed-trick-option: new-deal}
        law: "69"
        then: [same-dealer-again]
      - id: trick.missed-deal-stands
        when: {trick-fault: card-missing, played-to-next-trick: yes, missed-trick-option: deal-stands}
        law: "69"
        verdict: same
        say: The deal stands. The card that {offender} has left at the end goes to the short trick.
        also:
          - law: "69"
            say: It is not a revoke there.
            do: The law does not say whether that card can win the trick.
      - id: trick.extra-after-play
        when: {trick-fault: extra-card, hand-played-out: yes}
        law: "70"
        verdict: The hand stands. {Offender} answers for any revoke made without the card.
        say: The hand stands as it was played.
        then: [stray-card-revokes]
      - id: trick.extra-restored
        when: {trick-fault: extra-card, hand-played-out: no, extra-card-found: yes}
        law: "70"
        verdict: The extra card goes back to {offender}, who answers for any revoke made without it.
        say: The tricks may be searched, and the extra card goes back to {offender}.
        then: [stray-card-revokes]
      - id: trick.no-extra-card
        when: {trick-fault: extra-card, hand-played-out: no, extra-card-found: no}
        law: ["70", "91"]
        verdict: same
        say: No trick has a card too many, so the tricks stay face down.
        then: {decision: hand-still-short, without: offender-seat}

passages:
  stray-card-revokes:
    id: short.answers-for-revokes
    law: ["46", "70"]
    say: "{Offender} answers for any revoke as if the card had been in the hand all along."
    follow-ups:
      - when: "{Offender} failed to follow to a lead of that card's suit"
        say: Claim the revoke before the next cut.
        law: ["72", "78"]
        irregularity: revoke
        facts: {held-suit-led: "yes"}

  # This call may be about another player, so the seat is asked afresh.
  hand-still-short:
    follow-ups:
      - when: A player is still short of a card
        say: Let me count every hand.
        law: ["46", 44 IV]
        irregularity: wrong-number-of-cards
