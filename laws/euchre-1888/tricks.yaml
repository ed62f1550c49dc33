provisions:
  "60":
    title: Not playing to a trick
    text: >-
      When a player misses a trick, and nobody notices until that player has played to the next one, the opponents may
      claim a new deal. If they let the deal stand, the card left over at the end is treated as played to the short
      trick, and is not a revoke in that trick.
  "61":
    title: An extra card in a trick
    text: >-
      A player may put two cards on one trick, or let the trump card or another card get into a trick where it does not
      belong. If that comes to light only after the hand, the player answers for every revoke that resulted. If it
      comes to light during play, the tricks may be counted face down. A trick with a card too many may be searched and
      the card given back, but the player still answers for any revoke made in the meantime.
  "84":
    title: Asking who played a card
    text: >-
      A player is not entitled to ask who played a given card. A player may instead have each card placed in front of
      its owner. That can be demanded during the trick, or after all four cards are down, until someone touches them
      to gather them.
  "90":
    title: Wrong number of cards, or no discard
    text: >-
      When a player holds more or fewer than five cards, or the dealer plays without having discarded, the deal stands.
      The offending side forfeits two points, or four if a lone hand is being played. It also scores nothing that it
      made on that hand.
    readings:
      - authority: Our reading of Law 90
        text: >-
          The law does not say whether the forfeit is added or taken off. We give it to the other side, which also keeps
          what it makes on the hand. We apply the four points whichever side is playing alone.
      - authority: Our reading of Laws 42, 90 and 103
        text: >-
          Law 42 makes a wrongly dealt hand a misdeal, this law lets the deal stand, and neither says when one gives way
          to the other. We draw the line when trumps are made, since Law 103 has a hand counted from that moment.
  "92":
    title: Asking about trumps
    text: >-
      Once the turned-up card has been played, nobody is entitled to ask which card it was. Anyone may ask which suit is
      trumps, at any time.

irregularities:
  wrong-number-of-cards:
    title: Wrong number of cards
    summary: A player has too many or too few cards
    aliases: [wrong-count, missing-card]
    law: ["90", "42 I"]
    who: Who has the wrong number of cards?
    roles: {offender: the player}
    decision: wrong-number-of-cards
    see-also: [misdeal, defective-trick, discard]
  defective-trick:
    title: Trick with a card too few or too many
    summary: A player missed a trick, or put two cards on one
    aliases: [missed-trick, imperfect-trick]
    law: ["60", "61", "50"]
    roles: {offender: the player}
    who: Who missed the trick, or put two cards in it?
    decision: defective-trick
    see-also: [wrong-number-of-cards, exposed-card]
  trick-inspection:
    title: Asking about the cards
    summary: A player wants to know who played a card, what trumps are, or what the last trick was
    aliases: [asking]
    law: ["84", "92", "66", "103"]
    decision: card-question

facts:
  wrong-count-cause:
    ask: Why is the count wrong?
    law: ["33", "42 I", "60", "61", "90"]
    help: >-
      Count every hand, the rest of the pack and each trick, all face down. Ask whether the dealer discarded. A trump
      card that the dealer has taken stays on the pack, and counts as one of the dealer's five.
    choices:
      dealt: {label: "The hand was dealt that way, or nobody knows", means: A player has not had five cards}
      no-discard: The dealer has not discarded
      missed-trick: The player did not play to a trick
      extra-card: The player seems to have put an extra card in a trick
      imperfect-pack: The pack itself is wrong
      trump-on-pack: The dealer has discarded, and is one short only because the trump card is on the pack
  both-sides-miscounted:
    ask: Does a player on the other side also have the wrong number of cards?
    type: yes-no
    yes: Both sides have a hand with the wrong number of cards
    no: Only one side has the wrong number of cards
    law: "90"
  trick-fault:
    ask: What is wrong with the trick?
    law: ["60", "61"]
    choices:
      card-missing: {label: A player did not play to it, means: "{Offender} did not play to a trick"}
      extra-card:
        label: A player put two cards on it, or let a stray card get into it
        means: A card of {offender}'s is said to be in the wrong trick
  played-to-next-trick:
    ask: Has {offender} played to the next trick?
    type: yes-no
    yes: "{Offender} has played to the next trick"
    no: "{Offender} has not played to the next trick"
    law: "60"
  missed-trick-option:
    ask: "There are two options for {non-offenders}."
    by: non-offenders
    law: "60"
    decision: missed-trick
    choices:
      new-deal:
        label: Have a new deal
        means: "{Non-offenders} claimed a new deal"
        consequence: You may cancel this hand and have a new deal.
        outcome:
          id: missed-trick.new-deal
          law: "60"
          say: This hand is cancelled, and there is a new deal.
          then: [same-dealer]
      deal-stands:
        label: Let the deal stand
        means: "{Non-offenders} let the deal stand"
        consequence: You may play on. The card left over at the end goes to the short trick, and is not a revoke there.
        outcome:
          id: missed-trick.deal-stands
          law: "60"
          verdict: same
          say: The deal stands.
          also:
            - law: "60"
              say: >-
                The card that {offender} has left at the end counts as played to the short trick, and is not a revoke
                there.
  hand-played-out:
    ask: Has the hand been played out?
    type: yes-no
    yes: The hand has been played out
    no: The hand is still being played
    law: "61"
  extra-card-found:
    ask: Count the tricks face down. Does one have a card too many?
    type: yes-no
    yes: A trick has a card too many
    no: No trick has a card too many
    law: "61"
    help: A trick has four cards, or three in a lone hand. Do not turn any trick over while you count.
  revoked-meanwhile:
    ask: While the card was out of the hand, did {offender} fail to follow a lead of its suit?
    type: yes-no
    yes: "{Offender} failed to follow the suit of the missing card"
    no: "{Offender} did not fail to follow the suit of the missing card"
    law: ["61", "62"]
    help: Treat the card as having been in the hand all along. The left bower is a trump.
  card-question:
    ask: What does the player want?
    law: ["84", "92"]
    choices:
      who-played: To be told who played a card
      place-cards: To have each card of the trick placed in front of its owner
      trump-suit: To be told which suit is trumps
      trump-card: To be told which card was turned up
      last-trick: To see the last trick
      search-tricks: To search the tricks for a revoke
      count-hand: To count the cards of a lone player's partner
  trick-touched:
    ask: Has anyone touched the cards to gather the trick?
    type: yes-no
    yes: The cards have been touched to gather them
    no: Nobody has touched the cards to gather them
    law: "84"
  trump-card-played:
    ask: Has the turned-up card been played?
    type: yes-no
    yes: The turned-up card has been played
    no: The turned-up card has not been played
    law: ["91", "92"]

impossible:
  - why: The hand has been played out.
    when: {hand-played-out: yes, revoke-stage: [trick-open, trick-quitted, played-on]}
  - why: The hand is still being played.
    when: {hand-played-out: no, revoke-stage: [hand-over, next-deal-cut]}

decisions:
  wrong-number-of-cards:
    title: Why a hand has the wrong number of cards
    rules:
      - id: wrong-count.dealt
        when: {wrong-count-cause: dealt}
        then: [hand-dealt-wrong]
      - id: wrong-count.no-discard
        when: {wrong-count-cause: no-discard}
        then: [discard-not-made]
      - id: wrong-count.missed-trick
        when: {wrong-count-cause: missed-trick}
        then: [{decision: defective-trick, given: {trick-fault: card-missing}}]
      - id: wrong-count.extra-card
        when: {wrong-count-cause: extra-card}
        then: [{decision: defective-trick, given: {trick-fault: extra-card}}]
      - id: wrong-count.imperfect-pack
        when: {wrong-count-cause: imperfect-pack}
        then: [imperfect-pack]
      - id: wrong-count.trump-on-pack
        when: {wrong-count-cause: trump-on-pack}
        law: ["91", "86"]
        verdict: same
        say: The count is right. The trump card is one of the dealer's cards, and stays on the pack until it is played.

  hand-dealt-wrong:
    title: A player was not dealt five cards
    rules:
      - id: wrong-count.misdeal
        when: {trump-made: no}
        law: 42 I
        say: Each player must be dealt five cards, so this is a misdeal.
        then: [misdeal-penalty, wrong-count-reading]
      - id: wrong-count.deal-holds
        when: {trump-made: yes, both-sides-miscounted: no}
        then: [wrong-count-forfeit, wrong-count-reading]
      - id: wrong-count.both-sides
        when: {trump-made: yes, both-sides-miscounted: yes}
        then: [wrong-count-both-forfeit, wrong-count-reading]

  wrong-count-forfeit:
    title: The forfeit for a wrong count
    rules:
      - id: wrong-count.forfeit
        when: {lone-hand: no}
        law: "90"
        verdict: The deal stands. {Offenders} must forfeit {points:point}, and can score nothing on this hand.
        say: The deal stands. {Offenders} must forfeit {points:point}.
        penalty: [{kind: award-points, points: 2, to: non-offenders}]
        also:
          - law: "90"
            authority: Our reading of Law 90
            say: Those points go to {non-offenders}, on top of any score for tricks.
            do: The law says only "forfeits", and not whether the points are added or taken off.
        then: [wrong-count-no-score]
      - id: wrong-count.forfeit-lone-hand
        when: {lone-hand: yes}
        law: "90"
        verdict: The deal stands. {Offenders} must forfeit {points:point}, and can score nothing on this hand.
        say: The deal stands. As this is a lone hand, {offenders} must forfeit {points:point}.
        penalty: [{kind: award-points, points: 4, to: non-offenders}]
        also:
          - law: "90"
            authority: Our reading of Law 90
            say: Those points go to {non-offenders}, on top of any score for tricks.
            do: >-
              The law says only "forfeits", and not whether the points are added or taken off. We charge four whichever
              side is playing alone.
        then: [wrong-count-no-score]

  wrong-count-both-forfeit:
    title: Both sides have a wrong count
    rules:
      - id: wrong-count.both-forfeit
        when: {lone-hand: no}
        law: "90"
        authority: Our reading of Law 90
        verdict: same
        say: The deal stands. Each side forfeits two points to the other, and neither scores for its tricks.
        do: The law does not deal with two offending sides, or say which scores first. We apply it to each.
        penalty: [{kind: award-points, points: 2, to: both-sides}, {kind: limit-points, points: 0, side: both-sides}]
      - id: wrong-count.both-forfeit-lone-hand
        when: {lone-hand: yes}
        law: "90"
        authority: Our reading of Law 90
        verdict: same
        say: The deal stands. Each side forfeits four points to the other, and neither scores for its tricks.
        do: The law does not deal with two offending sides, or say which scores first. We apply it to each.
        penalty: [{kind: award-points, points: 4, to: both-sides}, {kind: limit-points, points: 0, side: both-sides}]

  defective-trick:
    title: A trick has the wrong number of cards
    ask: [trick-fault, lone-player, played-to-next-trick, hand-played-out, extra-card-found]
    rules:
      - id: missed-trick.in-time
        when: {trick-fault: card-missing, played-to-next-trick: no}
        law: "60"
        authority: Our reading of Law 60
        verdict: same
        say: "{Offender} plays a card to the short trick now. There is no penalty."
        do: The law gives a remedy only once the player has played to the next trick.
        follow-ups:
          - when: An opponent of a lone player will not play on
            say: Call me back.
            law: "50"
            irregularity: claim
            facts: {lone-hand: yes, lone-hand-thrown-by: opponent}
      - id: missed-trick.played-on
        when: {trick-fault: card-missing, played-to-next-trick: yes}
        then: [missed-trick]
      - id: missed-trick.against-lone-hand
        when: {trick-fault: card-missing, played-to-next-trick: yes, lone-player: opponent}
        overrides: [missed-trick.played-on]
        law: "50"
        authority: Our reading of Laws 50 and 60
        do: >-
          Against a lone hand we count even an accidental miss as failing to play to every trick, so no new deal is
          offered.
        then: [lone-hand-abandoned]
      - id: missed-trick.lone-partner
        when: {trick-fault: card-missing, lone-player: partner}
        overrides: [missed-trick.played-on, missed-trick.in-time]
        law: "101"
        verdict: same
        say: A lone player's partner does not play, so three cards make a full trick. There is no penalty.
      - id: extra-card.after-hand
        when: {trick-fault: extra-card, hand-played-out: yes}
        then: [extra-card-revokes]
      - id: extra-card.restored
        when: {trick-fault: extra-card, hand-played-out: no, extra-card-found: yes}
        law: "61"
        say: That trick may be searched. {Offender} takes the extra card back.
        penalty: [{kind: pick-up-card, whose: offender}]
        board: nothing
        then: [extra-card-revokes]
        follow-ups:
          - when: The extra card is the turned-up trump card
            say: It has left the pack, so it is an exposed card.
            law: "91"
            irregularity: trump-card-lifted
            facts: {exposure-time: after-trump-made}
      - id: extra-card.not-found
        when: {trick-fault: extra-card, hand-played-out: no, extra-card-found: no}
        law: "61"
        verdict: same
        say: No trick has a card too many, so the tricks may not be searched.
        then: {decision: hand-still-short, without: offender-seat}

  extra-card-revokes:
    title: Revokes made while a card was in the wrong trick
    rules:
      - id: extra-card.no-revoke
        when: {revoked-meanwhile: no}
        law: "61"
        verdict: same
        say: The missing card caused no revoke, so there is no penalty.
      - id: extra-card.revoke
        when: {revoked-meanwhile: yes}
        law: "61"
        say: "{Offender} answers for each revoke made while the card was out of the hand."
        then: [{decision: revoke, given: {held-suit-led: "yes"}}]

  card-question:
    title: What a player may ask about the cards
    rules:
      - id: question.who-played
        when: {card-question: who-played, trick-touched: no}
        law: "84"
        verdict: same
        say: You may not ask who played a card.
        also:
          - law: "84"
            say: You may have each card placed in front of its owner, until the trick is gathered.
            do: The laws set no penalty for asking.
      - id: question.place-cards
        when: {card-question: place-cards, trick-touched: no}
        law: "84"
        verdict: same
        say: Each of you, please put your card in front of you.
        also:
          - {law: "110", say: "Ask this only for your own sake, never to draw partner's attention."}
      - id: question.trick-gathered
        when: {card-question: [who-played, place-cards], trick-touched: yes}
        law: "84"
        verdict: same
        say: The trick is being gathered, so it is too late to have the cards placed. You may not ask who played a card.
      - id: question.trump-suit
        when: {card-question: trump-suit}
        law: "92"
        verdict: same
        say: Anyone may ask which suit is trumps, at any time.
      - id: question.trump-card-played
        when: {card-question: trump-card, trump-card-played: yes}
        law: "92"
        verdict: same
        say: That card has been played, so you may no longer ask what it was. You may always ask which suit is trumps.
        do: The laws set no penalty for asking.
      - id: question.trump-card-in-view
        when: {card-question: trump-card, trump-card-played: no}
        law: ["91", "92"]
        verdict: same
        say: The turned-up card must stay in view until it is played, so everyone may see it.
        do: The laws do not say whether a player may ask about a card that was turned down.
        follow-ups:
          - when: The dealer has taken the card off the pack
            say: It is then an exposed card.
            law: "91"
            irregularity: trump-card-lifted
      - id: question.last-trick
        when: {card-question: last-trick}
        law: "110"
        authority: Our reading of Etiquette 110
        verdict: same
        say: You may see the last trick, but only for your own sake, never to draw partner's attention.
        do: No law gives or denies this right. The etiquette takes it for granted, and sets no penalty.
      - id: question.search-tricks
        when: {card-question: search-tricks}
        law: ["66", "68"]
        verdict: same
        say: >-
          A side that claims a revoke may search all the tricks once the hand is over. It must claim before the next
          cut.
        follow-ups:
          - {when: A revoke is claimed, say: Keep the tricks apart., law: "67", irregularity: revoke}
      - id: question.count-hand
        when: {card-question: count-hand}
        then: [lone-partner-counted]

passages:
  wrong-count-reading:
    id: wrong-count.time-reading
    law: ["42", "90"]
    authority: Our reading of Laws 42, 90 and 103
    do: The laws do not say when a wrong count stops being a misdeal. We draw the line when trumps are made.

  wrong-count-no-score:
    id: wrong-count.no-score
    law: "90"
    say: "{Offenders} can score nothing on this hand, however the tricks fall."
    penalty: [{kind: limit-points, points: 0, side: offenders}]

  # This call may be about another player, so the seat is asked afresh.
  hand-still-short:
    follow-ups:
      - when: A hand is still a card short
        say: Look for the card, and count the pack.
        law: ["90", "33"]
        irregularity: wrong-number-of-cards
