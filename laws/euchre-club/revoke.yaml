cite-as: Rule

provisions:
  "6": {title: The renege}
  6A:
    text: >-
      A player reneges by playing another suit while able to follow the suit led. The left bower is a trump, and
      forgetting that is no excuse.
    readings:
      - {authority: Let's Play Euchre (letsplayeuchre.org), text: Mistaking the left bower's suit is still a renege.}
  6B:
    text: >-
      Usually a card that has left the fingers is played, so the renege stands at once. A club may instead allow it to
      be corrected until the trick is turned or that side plays to the next. The wrong card is then exposed, and those
      who played after it may change their cards. A card that is still in the fingers is not yet played.
    readings:
      - {authority: "Vows to Keep tournament; Milford Euchre Meetup (meetup.com)", text: A released card is played.}
      - authority: Foster 1914, Laws 31 and 32
        text: He allows the correction, and lets later players change their cards.
      - {authority: Our own rule, text: "We take it that a released card is a renege at once, and a held card is not."}
  6C:
    text: >-
      A proved renege ends the hand, and its tricks do not score. It costs what the club has set, usually two points,
      once in a hand.
    readings:
      - authority: Vows to Keep; Let's Play Euchre; Euchre Universe; euchre.cards; Foster 1914, Law 30
        text: All give two. Some groups give three.
      - {authority: "A Meetup group's tournament sheet; euchre.cards; Foster 1914, Law 30", text: The hand ends.}
      - authority: Our own rule
        text: As the hand ends, we charge one penalty for it, and move the deal left as after any scored hand.
    mistake: Playing the hand out, and adding its score to the penalty.
  6D:
    text: When someone is playing alone, a renege by either side costs what the club has set, usually four points.
    readings:
      - authority: Vows to Keep; Euchre Universe; Foster 1914, Law 30
        text: They give four, and do not ask which side reneged.
      - {authority: Let's Play Euchre, text: It is two in some regions and four in others.}
      - {authority: An unattributed sheet copied at storyvr.org, text: It gives only two when the lone side reneges.}
  6E:
    text: >-
      Usually the opponents add the points. A club may instead take them off the offenders' score, or let the opponents
      choose which.
    readings:
      - {authority: "Let's Play Euchre; Euchre Universe; euchre.cards", text: The opponents add them.}
      - {authority: "Foster 1914, Law 30", text: The opponents choose whether to add or deduct.}
      - authority: A Meetup group's tournament sheet
        text: It takes penalty points off a player's total, but a renege scores for the opponents.
      - {authority: Our own rule, text: Always deducting for a renege is our own setting.}
  6F:
    text: >-
      Usually a renege may be claimed until the cards are mixed for the next deal. A club may instead require the claim
      in the trick in which the offender first shows the suit.
    readings:
      - authority: Let's Play Euchre
        text: >-
          It requires a claim in the same hand, and lists the stricter limit as a variant. The exact moments are ours.
  6G:
    text: >-
      A player who claims a renege names the trick. If it is denied, the organizer checks the tricks after the hand.
      A claim that fails usually costs nothing, but a club may take points off the claimant's total.
    readings:
      - authority: euchre.cards; Michigan Classic Cards
        text: >-
          The claimant names the trick, and tricks are kept apart as proof. Waiting until the hand is over is our rule.
      - authority: A Meetup group's tournament sheet
        text: An unproved claim costs two. Charging nothing is our choice.
  6H:
    text: If both sides renege, nobody scores, and the same player deals again.
    readings:
      - {authority: "Foster 1914, Law 30", text: "The deal is void. He does not say who deals, so that part is ours."}

irregularities:
  revoke:
    title: Renege
    summary: A player did not follow suit while holding a card of it
    aliases: [renege, reneg]
    law: "6"
    who: Who did not follow suit?
    decision: revoke
    see-also: [penalty-card, defective-trick]

facts:
  held-suit-led:
    ask: Did {offender} hold the suit led? The left bower is a trump.
    law: [6A, 6G]
    help: Ask the player. The left bower is a trump, and not a card of the suit printed on it.
    complete: yes
    choices:
      "yes": {label: "Yes, admitted or proved", means: "{Offender} held a card of the suit led"}
      "no": {label: "No, all agree", means: "{Offender} held no card of the suit led"}
      disputed: {label: It is disputed, means: The renege is claimed and denied}
  revoke-stage:
    ask: When was it pointed out?
    law: [6B, 6F]
    complete: yes
    help: A trick is turned once it is gathered face down.
    choices:
      card-held: {label: With the card still in the fingers, means: The card had not left the player's fingers}
      trick-open:
        label: Before the trick was turned, or that side played again
        means: The card was down, but the trick was not turned and that side had not played to the next
      played-on:
        label: Later in the hand
        means: The trick had been turned or that side had played to the next, and the hand was still going
      hand-over:
        label: After the hand, before the cards were mixed
        means: The hand was over, but the cards had not been mixed
      cards-mixed: {label: After the cards were mixed, means: The cards had been mixed for the next deal}
  showing-missed:
    ask: Did {offender} later play that suit to a trick that was turned with no claim?
    type: yes-no
    yes: The first trick that showed the renege was turned without a claim
    no: The claim came no later than the first trick that showed the renege
    law: 6F
  revoke-search:
    ask: What do the tricks show?
    law: 6G
    help: >-
      Lay out the tricks in order. Look for a card of the suit led that the accused player played after the trick named.
    complete: yes
    choices:
      revoke: {label: A renege, means: The tricks show a renege}
      no-revoke: {label: "No renege, or nobody can tell", means: The tricks do not prove a renege}
  both-sides-revoked:
    ask: Did {non-offenders} also renege in this hand?
    type: yes-no
    yes: Both sides have reneged in this hand
    no: Only one side has reneged
    law: 6H
    help: Count only a renege that is admitted or proved, and was claimed in time.
  revoke-option:
    ask: "{Non-offenders} may choose."
    by: non-offenders
    law: 6E
    choices:
      add:
        label: Add the points
        means: "{Non-offenders} chose to add the points"
        consequence: You may add the penalty to your own score.
      deduct:
        label: Take the points off
        means: "{Non-offenders} chose to take the points off"
        consequence: You may take the penalty off their score.

decisions:
  revoke:
    title: Whether there is a renege to penalize
    match: first
    rules:
      - id: revoke.too-late
        when: {revoke-stage: cards-mixed}
        law: 6F
        verdict: same
        say: The cards have been mixed, so it is too late to claim a renege. The score stands.
      - id: revoke.card-held
        when: {revoke-stage: card-held}
        law: [6B, 6A]
        verdict: same
        say: That card has not been played, so there is no renege. {Offender} must follow suit if able.
        follow-ups:
          - when: "{Offender} changes the card after its face was shown"
            say: The first card is exposed.
            law: 8A
            irregularity: exposed-card
            facts: {exposure: shown}
      - id: revoke.showing-missed
        when:
          renege-deadline: first-showing
          revoke-stage: [played-on, hand-over]
          held-suit-led: ["yes", disputed]
          showing-missed: yes
        law: 6F
        verdict: same
        say: A renege must be claimed when the suit first shows. It is too late, so the hand is scored as played.
      - id: revoke.none
        when: {held-suit-led: "no"}
        law: 6A
        verdict: same
        say: "{Offender} had no card of the suit led, so there is no renege and no penalty."
      - id: revoke.disputed
        when: {held-suit-led: disputed}
        law: 6G
        authority: Our own rule on when to check
        so-far: same
        say: Name the trick, and keep the tricks apart. Finish the hand if need be, and I will check them.
        then: [{decision: revoke-search, wait: after-hand}]
      - id: revoke.card-laid
        when: {held-suit-led: "yes", revoke-stage: trick-open, wrong-card: stands}
        law: [6B, 6A]
        say: A card laid is a card played, so it cannot be taken back. This is a renege.
        then: [revoke-penalty]
      - id: revoke.corrected
        when: {held-suit-led: "yes", revoke-stage: trick-open, wrong-card: corrected}
        law: 6B
        authority: Foster 1914, Laws 31 and 32
        say: >-
          This is in time, and costs no points. {Offender} now follows suit. Anyone who played after the wrong card may
          change that play.
        then: [exposed-card-penalty]
      - id: revoke.proved
        when: {held-suit-led: "yes"}
        law: 6A
        then: [revoke-penalty]

  revoke-search:
    title: Checking a disputed renege
    rules:
      - id: revoke.search-proves
        when: {revoke-search: revoke}
        law: 6A
        then: [revoke-penalty]
      - id: revoke.search-clears
        when: {revoke-search: no-revoke, false-claim-points: 0}
        law: 6G
        verdict: same
        say: No renege is proved. Score the hand as it was played. The claim costs nothing.
      - id: revoke.false-claim
        when: {revoke-search: no-revoke, false-claim-points: {from: 1, to: 10}}
        law: 6G
        verdict: same
        say: >-
          No renege is proved. The player who claimed it loses {false-claim-points:point} from the total for the event.
        penalty: [{kind: award-points, points: 0 - false-claim-points, to: non-offenders}]
        also: {law: 6G, say: Score the hand as it was played.}

  revoke-penalty:
    title: What a renege costs
    special-cases: [both-sides-revoked]
    ask: [lone-player, special-cases, revoke-option]
    match: first
    rules:
      - id: revoke.both-sides
        when: {both-sides-revoked: yes}
        law: 6H
        authority: Foster 1914, Law 30, and our own rule on who deals
        verdict: same
        say: Both sides have reneged, so nobody scores. {Dealer} deals again.
        penalty: [{kind: new-deal, dealer: same}]
      - id: revoke.points
        when:
          - {lone-player: nobody, renege-scoring: add}
          - {lone-player: nobody, renege-scoring: choice, revoke-option: add}
        law: [6C, 6E]
        verdict: same
        say: The renege gives {non-offenders} {points:point}.
        penalty: [{kind: award-points, points: renege-points, to: non-offenders}]
        then: [hand-ends]
      - id: revoke.against-lone-player
        when:
          - {lone-player: opponent, renege-scoring: add}
          - {lone-player: opponent, renege-scoring: choice, revoke-option: add}
        law: [6D, 6E]
        verdict: same
        say: The renege gives {non-offenders} {points:point}.
        penalty: [{kind: award-points, points: renege-against-lone-points, to: non-offenders}]
        then: [hand-ends]
      - id: revoke.by-lone-player
        when:
          - {lone-player: [offender, partner], renege-scoring: add}
          - {lone-player: [offender, partner], renege-scoring: choice, revoke-option: add}
        law: [6D, 6E]
        verdict: same
        say: The renege gives {non-offenders} {points:point}.
        penalty: [{kind: award-points, points: renege-by-lone-points, to: non-offenders}]
        then: [hand-ends]
      - id: revoke.points-deducted
        when:
          - {lone-player: nobody, renege-scoring: deduct}
          - {lone-player: nobody, renege-scoring: choice, revoke-option: deduct}
        law: [6C, 6E]
        verdict: same
        say: The renege takes {renege-points:point} away from {offenders}.
        penalty: [{kind: award-points, points: 0 - renege-points, to: offenders}]
        then: [hand-ends]
      - id: revoke.against-lone-player-deducted
        when:
          - {lone-player: opponent, renege-scoring: deduct}
          - {lone-player: opponent, renege-scoring: choice, revoke-option: deduct}
        law: [6D, 6E]
        verdict: same
        say: The renege takes {renege-against-lone-points:point} away from {offenders}.
        penalty: [{kind: award-points, points: 0 - renege-against-lone-points, to: offenders}]
        then: [hand-ends]
      - id: revoke.by-lone-player-deducted
        when:
          - {lone-player: [offender, partner], renege-scoring: deduct}
          - {lone-player: [offender, partner], renege-scoring: choice, revoke-option: deduct}
        law: [6D, 6E]
        verdict: same
        say: The renege takes {renege-by-lone-points:point} away from {offenders}.
        penalty: [{kind: award-points, points: 0 - renege-by-lone-points, to: offenders}]
        then: [hand-ends]

passages:
  hand-ends:
    id: revoke.hand-ends
    law: 6C
    say: The hand is over, and its tricks do not score. The deal moves left.
    board:
      - {ends: penalty-card, who: offender}
      - {ends: penalty-card, who: partner}
      - {ends: penalty-card, who: lho}
      - {ends: penalty-card, who: rho}
