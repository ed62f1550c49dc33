provisions:
  "81":
    title: Not playing to a trick
    text: >-
      When a player other than dummy misses a trick, and plays to the next before putting it right, either opponent may
      demand a new deal. If either lets the deal stand, the card left over at the end belongs to the short trick, and is
      not a revoke in it.
  "82":
    title: Two cards in one trick
    text: >-
      A player other than dummy who leaves two or more cards in one trick answers for any revoke that results. When the
      mistake comes to light during play, the tricks may be counted face down. A trick with too many cards may be
      examined, and the extra card goes back to its owner, who unless dummy is liable for any revoke made in the
      meantime.
  "90":
    title: No looking back
    text: >-
      Once a complete trick has been turned and let go, nobody may look at it until the hand is over, except under Law
      82.
    mistake: Allowing a look at the last trick, as in whist.
  "91":
    title: Having the cards placed
    text: >-
      Any player may ask for each card of a trick to be put in front of whoever played it. The right lasts until the
      cards are touched to gather them.

irregularities:
  defective-trick:
    title: Too many or too few cards in a trick
    summary: A player missed a trick, or played two cards to one
    aliases: [missed-trick, fifth-card]
    law: ["81", "82"]
    roles: {offender: the player}
    who: Who missed the trick, or put two cards in it?
    decision: defective-trick
    see-also: [wrong-number-of-cards, exposed-card]
  trick-inspection:
    title: Looking at a trick
    summary: A player wants to see an earlier trick, or who played which card
    aliases: [last-trick]
    law: ["90", "91"]
    decision: trick-inspection

facts:
  trick-fault:
    ask: What is wrong with the trick?
    law: ["81", "82"]
    help: During play, count the tricks face down. Only a trick with too many cards may be turned over.
    choices:
      missed: {label: A hand did not play to it, means: A hand did not play to the trick}
      extra-card: A hand played two or more cards to it, and the trick was gathered
      two-at-once: Two cards have just been played together, and the trick is still open
  played-to-next-trick:
    ask: Has {offender} played to the next trick?
    type: yes-no
    yes: "{Offender} has played to the next trick"
    no: "{Offender} has not played to the next trick"
    law: "81"
  missed-trick-option:
    ask: "{Non-offenders} have two options."
    by: non-offenders
    law: "81"
    choices:
      new-deal:
        label: Have a new deal
        means: "{Non-offenders} demand a new deal"
        consequence: You may have the cards thrown in and dealt again.
      play-on:
        label: Let the deal stand
        means: "{Non-offenders} let the deal stand"
        consequence: You may play on. The card left over at the end goes to the short trick, and is not a revoke there.
  revoked-meanwhile:
    ask: While the card was out of the hand, did {offender} fail to follow to a lead of its suit?
    type: yes-no
    yes: "{Offender} failed to follow to that card's suit"
    no: "{Offender} has not failed to follow to that card's suit"
    law: ["38", "82"]
    help: Find the card first. If it cannot be settled without turning over other tricks, wait until the hand is over.
  card-question:
    ask: What does the player want to see?
    law: ["90", "91"]
    choices:
      place-cards: Who played which card to the present trick
      quitted-trick: A trick that has been turned and let go, while the hand is still being played
      after-hand: The tricks, now that the hand is over
  trick-touched:
    ask: Has anyone touched the cards to gather them?
    type: yes-no
    yes: The cards have been touched to gather them
    no: Nobody has begun to gather the cards
    law: "91"

decisions:
  defective-trick:
    title: A trick with the wrong number of cards
    asking: {offender: "Which hand missed the trick?"}
    rules:
      - id: trick.two-at-once
        when: {trick-fault: two-at-once}
        then: [{decision: card-exposed-in-play, given: {exposure: two-played}}]
      - id: trick.missed-in-time
        when: {trick-fault: missed, offender: [defender, declarer], played-to-next-trick: no}
        law: "81"
        verdict: same
        say: "{Offender} plays to the short trick now. There is no penalty."
      - id: trick.missed-by-dummy
        when: {trick-fault: missed, offender: dummy}
        law: "81"
        verdict: same
        say: There is no penalty and no new deal when dummy misses a trick.
        do: The laws do not say how to put it right. If dummy has not played again, have a card played to the trick now.
      - id: trick.missed-new-deal
        when:
          {trick-fault: missed, offender: [defender, declarer], played-to-next-trick: yes,
           missed-trick-option: new-deal}
        law: "81"
        verdict: same
        say: "{Offender} missed a trick, so {non-offenders} may have a new deal."
        penalty: [{kind: new-deal, dealer: same}]
        then: [deal-again]
      - id: trick.missed-play-on
        when:
          {trick-fault: missed, offender: [defender, declarer], played-to-next-trick: yes, missed-trick-option: play-on}
        law: "81"
        verdict: same
        say: The deal stands.
        also:
          - law: "81"
            say: The card that {offender} has left at the end goes to the short trick, and is not a revoke there.
      - id: trick.extra-card
        when: {trick-fault: extra-card}
        law: "82"
        say: >-
          Count the tricks face down. The one with too many cards may be examined, and the extra card goes back to the
          hand that played it. It counts as having been there all along.
        do: The law does not say which of the two cards is the extra one.
        then: [revoke-while-short]

  revoke-while-short:
    title: A revoke while a card was out of the hand
    asking: {offender: "Which hand was left a card short?"}
    rules:
      - id: short.dummy
        when: {offender: dummy}
        law: "63"
        verdict: same
        say: Dummy is not liable for any revoke, so there is no penalty.
      - id: short.no-revoke
        when: {offender: [defender, declarer], revoked-meanwhile: no}
        law: "83"
        verdict: same
        say: "{Offender} has not revoked, so there is no penalty."
      - id: short.revoked
        when: {offender: [defender, declarer], revoked-meanwhile: yes}
        law: "83"
        say: "{Offender} revoked in that card's suit."
        then: [{decision: revoke, given: {held-suit-led: "yes"}}]

  trick-inspection:
    title: Looking at a trick
    rules:
      - id: inspect.cards-placed
        when: {card-question: place-cards, trick-touched: no}
        law: ["91", Etiquette 3]
        verdict: same
        say: >-
          Please put each card in front of whoever played it. Ask for this only for your own information, never to alert
          partner.
      - id: inspect.too-late-to-place
        when: {card-question: place-cards, trick-touched: yes}
        law: "91"
        verdict: same
        say: The trick is being gathered, so it is too late to have the cards placed.
      - id: inspect.quitted-trick
        when: {card-question: quitted-trick}
        law: ["90", "82"]
        verdict: same
        say: Nobody may look at a turned trick until the hand is over, not even the last one.
        do: The only exception is a trick that is found to hold too many cards. The laws name no penalty for looking.
      - id: inspect.after-hand
        when: {card-question: after-hand}
        law: ["90", "87"]
        verdict: same
        say: The hand is over, so the tricks may be looked at. Keep them apart if a revoke has been claimed.
