cite-as: Rule

provisions:
  "3": {title: Making trumps}
  3A:
    text: >-
      Players speak in turn, starting on the dealer's left. If all four pass, the up-card is turned down, and each in
      turn may name another suit. A pass out of turn costs nothing, but the player must pass when the turn comes.
    readings:
      - {authority: "Foster 1914, Laws 15 and 20", text: He gives the order of the two rounds.}
      - {authority: "Somerset 1888, Law 82", text: A pass out of turn cannot take away another player's right.}
      - {authority: Our own rule, text: We hold the player to the pass. The modern sheets that we saw are silent.}
  3B:
    text: >-
      A bid out of turn is cancelled, and that side may not bid again on this deal. The opponents also score the points
      that the club has set, usually two. Once the first lead is made, it is too late to object.
    readings:
      - authority: An unattributed sheet copied at storyvr.org
        text: >-
          The bid is lost and the opponents score two. This is weak evidence, and the only modern statement that we
          found.
      - authority: Foster 1914, Law 21 and General Laws
        text: >-
          He gives no points. A suit named out of turn is barred to that side, and in general the offender or partner
          loses the bid.
      - authority: Our own rule
        text: We bar both partners for the whole deal, let the hand go on, and set the time limit.
  3C:
    text: >-
      A bid or a pass cannot be changed. If a player passes and then tries to bid, the opponents may allow the bid, or
      make both partners pass for that round. Once the first lead is made, it is too late to object.
    readings:
      - authority: Foster 1914, Law 15 and General Laws
        text: The rule is his, for the first round. We apply it to the second too, and set the time limit.
  3D:
    text: >-
      The suit turned down cannot be named. A player who names it loses the turn, and if that player then names another
      suit, partner may not make that one trumps. A stuck dealer simply names another suit. Once the first lead is made,
      it is too late to object.
    readings:
      - {authority: "Foster 1914, Law 21", text: The penalty is his. The time limit and the stuck dealer are ours.}
  3E:
    text: >-
      Usually the dealer is stuck, and must name a suit after three passes in the second round. A club may instead let
      the dealer pass, and then the deal moves left. A dealer whose side may not bid on the deal, under Rule 3B or 9B,
      is not stuck. One who only has to pass, under Rule 3A or 3C, still is.
    readings:
      - authority: Chatgamers; Michigan Classic Cards; Vows to Keep; a Meetup group's sheet
        text: All four stick the dealer.
      - {authority: "Foster 1914, Law 22", text: The deal is void and moves left.}
      - {authority: Our own rule, text: We say when a penalty frees the dealer.}
  3F:
    text: >-
      Usually nobody needs to hold a trump to make trumps. A club may require a dealer who picks up by choice to hold
      a card of that suit already, not counting the left bower.
    readings:
      - authority: Ohio Euchre; Chatgamers; Michigan Classic Cards; Vows to Keep
        text: None of them asks for a trump.
      - authority: A round-robin sheet (docstoc.com)
        text: It asks the dealer for a natural trump. We saw no penalty there. The remedy is ours.
    mistake: Penalizing a player who orders up without a trump.

irregularities:
  call-out-of-rotation:
    title: Bid or pass out of turn
    summary: A player ordered up, named trumps or passed out of turn
    aliases: [bid-out-of-turn, pass-out-of-turn]
    law: [3A, 3B]
    who: Who spoke out of turn?
    decision: declaration-out-of-turn
    see-also: [change-of-call]
  change-of-call:
    title: Changing a pass or a bid
    summary: A player passed and then wanted to bid, or wanted to change a bid
    aliases: [change-of-mind]
    law: 3C
    roles: {offender: the player, partner: the player's partner}
    who: Who wanted to change?
    decision: change-of-declaration
    see-also: [inadmissible-call, lone-hand-declaration]
  inadmissible-call:
    title: A bid that may not be allowed
    summary: A player named the suit turned down, or made trumps without holding one
    aliases: [turned-down-suit, no-natural-trump]
    law: [3D, 3F]
    roles: {offender: the player, partner: the player's partner}
    who: Whose bid was it?
    decision: inadmissible-call
  passed-out:
    title: Everyone passed
    summary: Nobody wants to name trumps in the second round
    aliases: [stuck-dealer]
    law: 3E
    decision: passed-out

facts:
  early-declaration:
    ask: What did {offender} do out of turn?
    law: [3A, 3B]
    help: >-
      The turn starts on the dealer's left. A dealer who picks up the up-card has bid, and one who turns it down has
      passed.
    complete: yes
    choices:
      bid: {label: "Ordered up, picked up, named a suit or went alone", means: "{Offender} bid out of turn"}
      pass: {label: Passed, means: "{Offender} passed out of turn"}
  lead-made:
    ask: Had the first lead been made when this came up?
    type: yes-no
    yes: The first lead had been made
    no: The first lead had not been made
  declaration-change:
    ask: What did {offender} do?
    law: 3C
    choices:
      bid-after-pass:
        label: Passed, then bid in the same round
        means: "{Offender} passed, then tried to bid in the same round"
      second-round-bid:
        label: Passed the up-card, then bid in turn in round two
        means: "{Offender} passed the up-card, then bid in the second round"
      dealer-passed-last:
        label: As dealer, passed last in round two, then bid
        means: The dealer passed last in the second round, then tried to bid
      turned-down-first:
        label: Named the suit turned down, then another
        means: "{Offender} named the suit turned down, then another"
      changed-bid: {label: "Bid, then wanted to pass or change suit", means: "{Offender} wanted to change a bid"}
      alone-afterwards: {label: "Bid, then wanted to go alone", means: "{Offender} bid, then wanted to go alone"}
  late-order-option:
    ask: "{Non-offenders} may choose."
    by: non-offenders
    law: 3C
    choices:
      pass-stands:
        label: Hold them to the pass
        means: "{Non-offenders} held {offender} to the pass"
        consequence: You may hold {offender} to the pass. {Partner} then cannot bid in this round either.
      play-it:
        label: Allow the bid
        means: "{Non-offenders} allowed the bid"
        consequence: You may allow the bid. They then need three tricks, or they are euchred.
  bid-objection:
    ask: What is the objection to the bid?
    law: [3D, 3F]
    choices:
      turned-down-suit:
        label: "{Offender} named the suit turned down"
        means: A player named the suit that was turned down
      dealer-without-trump:
        label: As dealer, chose to pick up with no trump, or only the left bower
        means: The dealer chose to pick up with no card of that suit, or only the left bower
      without-trump:
        label: Ordered up or named a suit with none of it
        means: A player ordered up or named a suit without holding a card of it
  dealer-named-it:
    ask: Was {offender} the dealer, after three passes in round two?
    type: yes-no
    yes: The dealer named it, after three passes
    no: The player who named it was free to pass
    law: [3D, 3E]

decisions:
  declaration-out-of-turn:
    title: Speaking out of turn
    rules:
      - id: bid.out-of-turn
        when: {early-declaration: bid, lead-made: no, bid-out-of-turn-points: {from: 1, to: 10}}
        law: 3B
        verdict: The bid is cancelled. {Offenders} may not bid on this deal, and {non-offenders} may add {points:point}.
        say: The bid out of turn gives {non-offenders} {points:point}.
        more: The evidence for this penalty is thin. Foster's older laws give no points.
        penalty:
          - {kind: cancel-call, whose: offender}
          - {kind: award-points, points: bid-out-of-turn-points, to: non-offenders}
        then: [bid-lost]
      - id: bid.out-of-turn-no-points
        when: {early-declaration: bid, lead-made: no, bid-out-of-turn-points: 0}
        law: 3B
        verdict: The bid is cancelled, and {offenders} may not bid on this deal. It costs no points.
        say: The bid out of turn is cancelled.
        penalty: [{kind: cancel-call, whose: offender}]
        then: [bid-lost]
      - id: bid.pass-out-of-turn
        when: {early-declaration: pass, lead-made: no}
        law: 3A
        authority: Our own rule
        verdict: same
        say: Go back to the player whose turn it was. {Offender} must pass when the turn comes. It costs no points.
        do: If the dealer turned the up-card down too soon, turn it up again.
        penalty: [{kind: must-pass, who: offender, duration: once}]
        then: [after-forced-pass]
      - id: bid.pass-out-of-turn-in-play
        when: {early-declaration: pass, lead-made: yes}
        law: 3A
        authority: Our own rule
        verdict: same
        say: Play has begun, so trumps stand. A pass out of turn costs nothing.
      - id: bid.out-of-turn-too-late
        when: {early-declaration: bid, lead-made: yes}
        law: 3B
        authority: Our own time limit
        verdict: same
        say: Play has begun, so it is too late to object. Trumps stand, and there is no penalty.

  change-of-declaration:
    title: Changing a pass or a bid
    rules:
      - id: bid.after-pass
        when: [{declaration-change: bid-after-pass}, {declaration-change: dealer-passed-last, stick-the-dealer: no}]
        then: [bid-after-pass]
      - id: bid.stands
        when: {declaration-change: changed-bid}
        law: 3C
        authority: Foster 1914, General Laws
        verdict: same
        say: A bid cannot be taken back or changed. The first one stands.
        penalty: [{kind: call-stands, whose: offender}]
      - id: bid.second-round
        when: {declaration-change: second-round-bid}
        law: 3A
        verdict: same
        say: A pass counts for one round only. The bid stands, with no penalty.
        penalty: [{kind: call-stands, whose: offender}]
      - id: bid.dealer-passed-last
        when: {declaration-change: dealer-passed-last, stick-the-dealer: yes}
        then: [passed-out]
      - id: bid.turned-down-first
        when: {declaration-change: turned-down-first}
        then: [{decision: inadmissible-call, given: {bid-objection: turned-down-suit}}]
      - id: bid.alone-afterwards
        when: {declaration-change: alone-afterwards}
        then: [{decision: lone-hand-declaration, given: {lone-declaration-fault: after-naming}}]

  bid-after-pass:
    title: A player passed and then tried to bid
    rules:
      - id: bid.pass-stands
        when: {lead-made: no, late-order-option: pass-stands}
        law: 3C
        authority: Foster 1914, Law 15, which we extend to the second round
        verdict: same
        say: The pass stands, and neither {offender} nor {partner} may bid in this round.
        penalty: [{kind: must-pass, who: both, duration: once}]
        then: [after-forced-pass]
      - id: bid.late-bid-allowed
        when: {lead-made: no, late-order-option: play-it}
        law: 3C
        authority: Foster 1914, Law 15, which we extend to the second round
        verdict: same
        say: The bid is allowed, and {offenders} must play the hand as the makers.
        penalty: [{kind: call-stands, whose: offender}]
      - id: bid.after-pass-too-late
        when: {lead-made: yes}
        law: 3C
        authority: Our own time limit
        verdict: same
        say: Play has begun, so it is too late to object. Trumps stand, and there is no penalty.

  after-forced-pass:
    title: If the bidding comes round to the dealer
    rules:
      - id: bid.dealer-still-stuck
        when: {stick-the-dealer: yes}
        law: 3E
        authority: Our own rule
        do: After three passes in the second round, the dealer must still name a suit.
      - id: bid.deal-may-pass
        when: {stick-the-dealer: no}
        law: 3E
        do: If all four have passed twice, the deal moves left.

  inadmissible-call:
    title: A bid that may not be allowed
    rules:
      - id: bid.turned-down-suit
        when: {bid-objection: turned-down-suit, lead-made: no}
        law: 3D
        authority: Foster 1914, Law 21
        verdict: same
        say: That suit was turned down, so {offender} loses the turn.
        penalty: [{kind: cancel-call, whose: offender}]
        also:
          law: 3D
          authority: Foster 1914, Law 21
          say: If {offender} has gone on to name another suit, neither partner may make that one trumps.
      - id: bid.turned-down-suit-stuck
        when: {bid-objection: turned-down-suit, lead-made: no, stick-the-dealer: yes, dealer-named-it: yes}
        overrides: [bid.turned-down-suit]
        law: [3D, 3E]
        authority: Our own rule
        verdict: same
        say: That suit was turned down. {Dealer} is stuck, and must name one of the other three.
        penalty: [{kind: cancel-call, whose: dealer}]
      - id: bid.turned-down-suit-too-late
        when: {bid-objection: turned-down-suit, lead-made: yes}
        law: 3D
        authority: Our own time limit
        verdict: same
        say: Play has begun, so it is too late to object. Trumps stand, and there is no penalty.
      - id: bid.no-trump-needed
        when: [{bid-objection: without-trump}, {bid-objection: dealer-without-trump, natural-trump: no}]
        law: 3F
        verdict: same
        say: That bid needs no trump in the hand. It stands, with no penalty.
        penalty: [{kind: call-stands, whose: offender}]
      - id: bid.natural-trump-lacking
        when: {bid-objection: dealer-without-trump, natural-trump: yes, lead-made: no}
        law: 3F
        authority: Our own remedy
        verdict: same
        say: "{Dealer} needs a natural trump to pick up. The up-card is turned down, and the second round begins."
        penalty: [{kind: cancel-call, whose: dealer}]
      - id: bid.natural-trump-lacking-in-play
        when: {bid-objection: dealer-without-trump, natural-trump: yes, lead-made: yes}
        law: 3F
        authority: Our own remedy
        say: "{Dealer} needed a natural trump to pick up, but play has begun, so trumps stand."
        then: [warning-or-points]

  passed-out:
    title: Everyone passed
    rules:
      - id: bid.dealer-stuck
        when: {stick-the-dealer: yes}
        law: 3E
        verdict: same
        say: "{Dealer} is stuck, and must name trumps. It may be any suit but the one turned down."
        also:
          - law: 3E
            authority: Our own rule
            do: If the dealer's side has lost its right to bid on this deal, the deal moves left instead.
      - id: bid.deal-passes
        when: {stick-the-dealer: no}
        law: 3E
        verdict: same
        say: Nobody has to name trumps. Nobody scores, and {eldest-hand} deals.
        penalty: [{kind: new-deal, dealer: next}]

passages:
  bid-lost:
    id: bid.lost
    law: [3B, 3E]
    authority: Our own rule on how the hand goes on
    say: "{Offenders} may not bid on this deal. {Non-offenders} may still bid, in turn."
    do: A dealer who may not bid is not stuck. If nobody makes trumps, the deal moves left.
    penalty: [{kind: must-pass, who: both, duration: throughout}]
