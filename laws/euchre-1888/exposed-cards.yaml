provisions:
  "46":
    title: Exposed cards
    text: >-
      An exposed card must stay on the table, and the opponents may call it. A card that falls to the floor, or anywhere
      else below the table, is not exposed. The three items of this law say which cards are.
  46 I:
    text: Cards are exposed when two or more are played together.
    readings:
      - authority: Our reading of Law 46
        text: The law does not say which card goes to the trick. As each can be called, we let the opponents choose.
  46 II: >-
    A card is exposed when it falls face up, or is shown in any other way, on or above the table. It makes no difference
    that it was snatched back before anyone could name it.
  46 III: The trump card is exposed when it is lifted off the pack.
  "48":
    title: Hands thrown down
    text: >-
      Cards thrown face up on the table are exposed, whether their owner thought that the game was decided or had any
      other reason. The opponents may call them. A player who keeps hold of a hand cannot be made to give it up.
  "49":
    title: All four hands thrown down
    text: >-
      When all four players throw their cards face up, the hands are given up, and nobody may pick cards up again.
      Showing afterwards that the game could have been saved or won changes nothing, unless a revoke is established.
  "50":
    title: Giving up against a lone hand
    text: >-
      A lone player scores five points if either opponent gives up the hand, whether by laying it face up on the table
      or by not playing to every trick.
    readings:
      - authority: Our reading of Law 50
        text: >-
          We take the five points to be the whole score for the hand. The law makes no exception for an opponent who
          gives up only after the lone player has shown a hand or lost a trick, or who misses a trick by accident, and
          we make none.
  "51":
    title: A card held apart from the hand
    text: >-
      A card separated from the rest of a hand may be called if an opponent can name it. An opponent who names the wrong
      card may have a suit called the next time that opponent or partner leads.
  "91":
    title: The trump card stays in view
    text: >-
      The card turned up for trumps must stay where all can see it until it is played. If it is taken away or lifted off
      the pack, it is an exposed card.
    mistake: Letting the dealer take the card into the hand, as in modern euchre.
  "104":
    title: A lone player's exposed card
    text: >-
      A lone player pays no penalty just for exposing a card. But a card that a lone player leads out of turn is
      exposed, and may be called.
    readings:
      - authority: The book's preface
        text: >-
          A lone player's exposed card can help only the opponents. A lead out of turn is different, because it is
          presumed to be a try for an advantage.

irregularities:
  exposed-card:
    title: Exposed card
    summary: A card was dropped, shown or held out, or two were played at once
    aliases: [dropped-card, detached-card]
    law: ["46", "51", "91", "102", "104"]
    who: Whose card was it?
    decision: exposed-card
    see-also: [lead-out-of-turn, claim, card-exposed-in-deal, penalty-card]
  trump-card-lifted:
    title: Trump card picked up
    summary: The dealer took the turned-up card off the pack before playing it
    aliases: [up-card]
    law: ["91", "46 III"]
    who: Who dealt?
    roles: {offender: the dealer, partner: the dealer's partner}
    decision: exposed-card
    facts: {exposure: trump-card-lifted}
  claim:
    title: Cards thrown in
    summary: A player threw a hand face up, claiming or giving up the rest
    aliases: [concession, thrown-in, abandoned-hand]
    law: ["48", "49", "50"]
    roles: {offender: the player}
    who: Who threw the hand down?
    decision: hands-thrown-in
    see-also: [exposed-card]

facts:
  exposure-time:
    ask: When did it happen?
    law: ["35", "46", "95"]
    help: >-
      Trumps are made when a player orders up, assists, takes up the trump card, names a suit or declares a lone hand.
    choices:
      after-trump-made: {label: "In the play, or after trumps were made", means: It happened after trumps were made}
      before-trump-made:
        label: After the deal, but before trumps were made
        means: It happened after the deal, before trumps were made
      dealing: {label: During the deal, means: It happened during the deal}
      cutting: {label: During the cut for the deal, means: It happened during the cut}
      shuffling:
        label: During the shuffle, or as the pack was offered for the cut
        means: It happened before the cut
  exposure:
    ask: What happened to the card?
    law: ["46", "51", "91"]
    help: >-
      A card shown on or above the table is exposed, even if nobody could name it. One that fell below the table is not.
    choices:
      shown: It was dropped face up or shown, on or above the table
      two-at-once: It was played together with another card
      below-table: It fell on the floor, or elsewhere below the table
      detached: It was held apart from the hand, without being shown
      trump-card-lifted: It is the trump card, and was lifted off the pack
      thrown-in: It was thrown down with the rest of the hand
      led-out-of-turn: It was led out of turn
  detached-card-named:
    ask: Has an opponent named the card?
    law: "51"
    help: >-
      The opponents need not try. Before they do, warn them that a wrong name lets a suit be called against them. Check
      the name against the card yourself.
    complete: yes
    choices:
      rightly: {label: "Yes, correctly", means: An opponent named the card correctly}
      wrongly: {label: "Yes, but wrongly", means: An opponent named the wrong card}
      not-named: {label: "No", means: Neither opponent has named the card}
  all-hands-thrown:
    ask: Have all four players thrown their cards face up?
    type: yes-no
    yes: All four players have thrown their cards face up
    no: At least one player still holds a hand
    law: ["48", "49"]
  lone-hand-thrown-by:
    ask: Who has thrown in or stopped playing?
    law: ["50", "102", "104"]
    help: If an opponent of the lone player is among them, choose that answer, and treat that player as the offender.
    choices:
      opponent:
        label: An opponent of the lone player
        means: An opponent of the lone player has laid down a hand or stopped playing
      lone-player: {label: "The lone player, and neither opponent", means: The lone player has laid down the hand}
      lone-partner: {label: Only the lone player's partner, means: The lone player's partner has thrown a hand face up}

impossible:
  - why: Nobody plays a card before trumps are made.
    when: {exposure-time: before-trump-made, exposure: [two-at-once, led-out-of-turn]}
  - why: There is no trump card until the deal is complete.
    when: {exposure-time: [dealing, cutting, shuffling], exposure: trump-card-lifted}

decisions:
  exposed-card:
    title: Whether a card is exposed
    rules:
      - id: exposed.in-shuffle
        when: {exposure-time: shuffling}
        then: [card-seen-in-shuffle]
      - id: exposed.in-cut
        when: {exposure-time: cutting}
        then: [fresh-cut]
      - id: exposed.in-deal
        when: {exposure-time: dealing}
        then: [card-seen-in-deal]
      - id: exposed.below-table
        when: {exposure-time: [before-trump-made, after-trump-made], exposure: below-table}
        law: "46"
        verdict: same
        say: A card that falls below the table is not exposed. {Offender} picks it up, with no penalty.
        penalty: [{kind: pick-up-card, whose: offender}]
        board: nothing
      - id: exposed.detached
        when: {exposure-time: [before-trump-made, after-trump-made], exposure: detached}
        then: [detached-card]
      - id: exposed.shown
        when: {exposure-time: [before-trump-made, after-trump-made], exposure: shown}
        law: 46 II
        then: [exposed-card-penalty]
      - id: exposed.trump-card
        when: {exposure-time: [before-trump-made, after-trump-made], exposure: trump-card-lifted}
        then: [trump-card-lifted]
      - id: exposed.two-at-once
        when: {exposure-time: after-trump-made, exposure: two-at-once}
        law: 46 I
        then: [two-cards-at-once]
      - id: exposed.thrown-in
        when: {exposure-time: after-trump-made, exposure: thrown-in}
        then: [hands-thrown-in]
      - id: exposed.thrown-in-early
        when: {exposure-time: before-trump-made, exposure: thrown-in}
        law: "48"
        say: Each card thrown face up is exposed.
        also:
          - law: "82"
            do: If it was the dealer, in the second round, the dealer's partner can no longer name a suit.
        then: [exposed-card-penalty]
      - id: exposed.led
        when: {exposure-time: after-trump-made, exposure: led-out-of-turn}
        then: [lead-out-of-turn]

  exposed-card-penalty:
    title: What an exposed card costs
    match: first
    rules:
      - id: exposed.before-trump-made
        when: {exposure-time: before-trump-made}
        law: "95"
        verdict: "{Offender} cannot play alone on this deal, and the exposed card may be called."
        say: "{Offender} has exposed a card before declaring, and so cannot play alone on this deal."
        penalty: [{kind: no-lone-hand, who: offender}]
        then: [card-may-be-called]
        follow-ups:
          - when: "{Partner} goes on to play alone"
            say: Call me. The exposed card may limit the score.
            law: "102"
            irregularity: lone-partner
            facts: {lone-partner-act: exposed-card}
      - id: exposed.by-lone-player
        when: {lone-player: offender}
        then: [lone-player-exposed]
      - id: exposed.by-lone-partner
        when: {lone-player: partner}
        then: [lone-partner-exposed]
      - id: exposed.callable
        law: "46"
        verdict: What {offender} showed is exposed, and {non-offenders} may call for it.
        then: [card-may-be-called]

  trump-card-lifted:
    title: The trump card was lifted off the pack
    match: first
    rules:
      - id: trump-card.before-declaring
        when: {exposure-time: before-trump-made}
        law: ["91", 46 III]
        verdict: "{Offender} cannot play alone on this deal, and the exposed card may be called."
        say: The trump card must stay in view on the pack. Lifting it makes it an exposed card.
        also:
          - law: ["95", "96"]
            authority: Our reading of Laws 91, 95 and 96
            say: "{Offender} exposed it before declaring, and so cannot play alone on this deal."
            do: On a kinder reading, a dealer may still go alone until the discard is let go.
            penalty: [{kind: no-lone-hand, who: offender}]
          - law: ["46", "56", "55"]
            say: >-
              If its suit is made trumps, {non-offenders} may call for it until it is played, but can never force
              a revoke.
            penalty: [{kind: callable-card, whose: offender}]
      - id: trump-card.lone-dealer
        when: {lone-player: offender}
        law: ["104", "91"]
        verdict: same
        say: "{Offender} is playing alone, so there is no penalty. The trump card must still stay in view until played."
      - id: trump-card.dealer-sits-out
        when: {lone-player: partner}
        law: ["91", "102"]
        authority: Our reading of Laws 91 and 102
        verdict: same
        say: Put the trump card back in view. It takes no part in the play, and there is no penalty.
        do: >-
          Everyone had already seen this card. A stricter reading counts it as shown, and holds the lone player to two
          points for all five tricks.
      - id: trump-card.exposed
        law: ["91", 46 III]
        verdict: The trump card is exposed, and {non-offenders} may call for it.
        say: The trump card must stay in view on the pack until it is played. Lifting it makes it an exposed card.
        then: [card-may-be-called]

  two-cards-at-once:
    title: Two cards played at once
    rules:
      - id: exposed.both-cards
        when: {lone-player: [nobody, opponent]}
        law: 46 I
        verdict: Both cards are exposed, and {non-offenders} may call for either.
        say: Both cards are exposed.
        also:
          - law: "46"
            authority: Our reading of Law 46
            say: "{Non-offenders} may call either of them to this trick, if it can legally be played."
            do: The law does not say which card goes to the trick.
        then: [card-may-be-called]
        follow-ups:
          - when: The trick was turned with both cards in it
            say: That is a trick with a card too many, and is ruled on instead.
            law: "61"
            irregularity: defective-trick
            facts: {trick-fault: extra-card}
      - id: exposed.both-cards-alone
        when: {lone-player: offender}
        law: "104"
        say: "{Offender} plays one of the cards to this trick, and picks up the other."
        then: [lone-player-exposed]
      - id: exposed.both-cards-lone-partner
        when: {lone-player: partner}
        then: [lone-partner-played]

  detached-card:
    title: A card held apart from the hand
    rules:
      - id: detached.named
        when: {detached-card-named: rightly}
        law: "51"
        say: The card has been correctly named, so it counts as exposed.
        then: [exposed-card-penalty]
      - id: detached.named-and-lone-hand-affected
        when:
          - {detached-card-named: rightly, exposure-time: before-trump-made}
          - {detached-card-named: rightly, lone-player: partner}
        overrides: [detached.named]
        law: "51"
        authority: Our reading of Laws 51, 95 and 102
        say: The card has been correctly named, so it counts as exposed.
        do: The law says only that it may be called. We count it as exposed for the laws on lone hands too.
        then: [exposed-card-penalty]
      - id: detached.not-named
        when: {detached-card-named: not-named}
        law: "51"
        verdict: same
        say: The card cannot be called unless an opponent names it.
        also:
          - law: "51"
            say: An opponent who tries and is wrong may have a suit called when that side next leads.
          - {law: "104", do: "If its owner is playing alone, it cannot be called even when named."}
      - id: detached.misnamed
        when: {detached-card-named: wrongly}
        law: "51"
        verdict: The card cannot be called. {Offenders} may call a suit when the lead next falls to {non-offenders}.
        say: >-
          That is not the card, so it cannot be called. When the lead next falls to {non-offenders}, {offenders} may
          name the suit to be led. This is for one lead only.
        penalty:
          - {kind: lead-restriction, who: lho, restriction: require, duration: once}
          - {kind: lead-restriction, who: rho, restriction: require, duration: once}
        also:
          - law: ["57", "54"]
            say: A leader with none of that suit may lead anything. Otherwise, disobeying costs the same as a revoke.
        follow-ups:
          - when: "{Lho} is the next of that side to lead"
            say: Wait for the suit to be named before you lead.
            law: "51"
            irregularity: lead-restriction
            naming: {offender: lho}
          - when: "{Rho} is the next of that side to lead"
            say: Wait for the suit to be named before you lead.
            law: "51"
            irregularity: lead-restriction
            naming: {offender: rho}

  hands-thrown-in:
    title: Hands thrown face up
    ask: [lone-hand, lone-hand-thrown-by, all-hands-thrown]
    rules:
      - id: thrown-in.some
        when: {lone-hand: no, all-hands-thrown: no}
        law: "48"
        verdict: Play goes on. Every card thrown face up may be called.
        say: >-
          Every card thrown face up is exposed and stays on the table, and the opponents of its owner may call it. A
          player who still holds a hand need not give it up.
        penalty: [{kind: callable-card, whose: offender}]
        also:
          - law: ["56", "55"]
            say: A card may be called again and again until it is played, but never to force a revoke.
        follow-ups:
          - when: "{Offender} disputes the call of a card"
            say: Call me before playing another card.
            law: ["55", "56"]
            irregularity: penalty-card
      - id: thrown-in.all
        when: {lone-hand: no, all-hands-thrown: yes}
        law: "49"
        verdict: The result that you accepted stands, unless a revoke is established.
        say: >-
          All four hands are given up, and nobody may pick them up again. The result that you accepted stands, even if
          the cards show that the game could have been saved or won. Only an established revoke can change it.
        penalty: [{kind: settle-claim, outcome: stands}]
        then: {decision: revoke-in-thrown-hands, without: offender-seat}
      - id: thrown-in.against-lone-hand
        when: {lone-hand: yes, lone-hand-thrown-by: opponent}
        then: [lone-hand-abandoned]
      - id: thrown-in.by-lone-player
        when: {lone-hand: yes, lone-hand-thrown-by: lone-player}
        law: "104"
        verdict: same
        say: A lone player pays no penalty for showing cards, and they cannot be called. Play the hand out.
        penalty: [{kind: pick-up-card, whose: offender}]
        also:
          - law: "50"
            say: >-
              Opponents, keep your cards and play to every trick. If either of you gives up, the lone player scores five
              points.
      - id: thrown-in.by-lone-partner
        when: {lone-hand: yes, lone-hand-thrown-by: lone-partner}
        then: [lone-partner-exposed]

passages:
  lone-player-exposed:
    id: exposed.lone-player-free
    law: "104"
    verdict: same
    say: "{Offender} is playing alone, so there is no penalty for showing a card. Nothing can be called."
    penalty: [{kind: pick-up-card, whose: offender}]

  lone-hand-abandoned:
    id: thrown-in.lone-player-scores
    law: "50"
    verdict: same
    say: "{Offender} has not played out the hand against a lone player. The lone player scores {points:point}."
    penalty: [{kind: award-points, points: 5, to: non-offenders}]
    also:
      - law: "50"
        authority: Our reading of Law 50
        do: >-
          Score nothing more for the tricks. The law makes no exception when the lone player showed a hand first, or
          had already lost a trick.

  # This call may be about another player, so the seat is asked afresh.
  revoke-in-thrown-hands:
    follow-ups:
      - when: Either side claims a revoke
        say: Leave the tricks as they are, and claim before the next cut.
        law: ["49", "67", "68"]
        irregularity: revoke
