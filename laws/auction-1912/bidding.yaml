provisions:
  "44":
    title: Which bid is higher
    text: >-
      Of two bids worth the same number of points, the one for more tricks is the higher. Three spades beats one club,
      as each is worth six.
    readings:
      - authority: Our reading of Laws 4, 44 and 53
        text: >-
          Bids rank by points, which are the tricks bid times the value of a trick. Three clubs, worth 18, does not beat
          two no trumps, worth 20.
    mistake: Ranking bids by the number of tricks, as in contract bridge.
  "49":
    title: Bid out of turn
    text: >-
      After a bid out of turn, either opponent may demand a new deal or let the bid stand. If it stands, the bidding
      goes on as though it had been made in turn. This does not apply to a pass.
    readings:
      - authority: Card Committee, Case 1
        text: The opponents may confer. The first decision that either of them announces is final.
      - authority: Work's table of penalties
        text: A pass out of turn carries no penalty.
    mistake: Barring the offender's partner. That is not the penalty for a bid out of turn.
  "50":
    title: Insufficient and impossible bids
    text: >-
      Either opponent may have an insufficient or impossible bid penalized, but only before one of them has passed,
      doubled or bid. An insufficient bid must then be made sufficient, and an impossible bid becomes a bid for all the
      tricks. In both cases the offender's partner may not bid again unless an opponent later bids or doubles. After an
      impossible bid, either opponent may instead demand a new deal, or make their own or partner's last bid final.
    readings:
      - authority: Card Committee, Case 2
        text: Once an opponent has pointed out that a bid is insufficient, correcting it does not avoid the penalty.
      - authority: Our reading of Law 50
        text: >-
          The code does not define an impossible bid. We take it to be a bid of more than seven. We take an insufficient
          bid to be made sufficient in the same suit, as it was in Case 2.
    mistake: Letting partner bid because the offender corrected the bid in the same suit. That is modern bridge.
  "52":
    title: Changing a bid
    text: >-
      A proper bid cannot be changed once the next player has passed, bid or doubled. Until then, a bid that was made by
      a slip may be corrected.
    readings:
      - authority: Card Committee, Case 2
        text: >-
          The slip must be real, and neither opponent must have acted. Pointing out that the bid is insufficient ends
          the right to correct it freely.
      - authority: Our reading of Laws 49 and 52
        text: Law 49 counts a pass as a declaration, so we apply this law to passes and doubles too.
  "57":
    title: Double out of turn
    text: After a double out of turn, either opponent may demand a new deal.
    readings:
      - authority: Our reading of Laws 49 and 57
        text: We treat a redouble in the same way. If there is no new deal, we let the call stand, as with a bid.

irregularities:
  call-out-of-rotation:
    title: Bid, double or pass out of turn
    summary: A player called when it was someone else's turn
    aliases: [bid-out-of-turn, declaration-out-of-turn, double-out-of-turn, pass-out-of-turn]
    law: ["49", "57"]
    who: Whose call was it?
    decision: call-out-of-rotation
    see-also: [insufficient-bid, inadmissible-call]
  insufficient-bid:
    title: Insufficient bid
    summary: A bid was too low to beat the one before it
    aliases: [insufficient-declaration, underbid]
    law: ["50", "44", "52"]
    who: Whose bid was it?
    decision: insufficient-bid
    see-also: [impossible-bid, change-of-call]
  impossible-bid:
    title: Impossible bid
    summary: A player bid more than seven
    aliases: [impossible-declaration]
    law: ["50", "52"]
    who: Whose bid was it?
    decision: impossible-bid
    see-also: [insufficient-bid]
  change-of-call:
    title: Changing a bid
    summary: A player changed a bid, or wants to
    aliases: [slip-of-the-tongue]
    law: "52"
    who: Who wanted to change?
    decision: change-of-call
    see-also: [insufficient-bid]

facts:
  early-call:
    ask: What did {offender} say out of turn?
    law: ["49", "57"]
    complete: yes
    choices:
      bid: {label: A bid, means: "{Offender} bid out of turn"}
      double: {label: Double, means: "{Offender} doubled out of turn"}
      redouble: {label: Redouble, means: "{Offender} redoubled out of turn"}
      pass: {label: Pass, means: "{Offender} passed out of turn"}
  early-call-option:
    ask: "{Non-offenders} have two options. The partners may confer, and the first choice announced is final."
    by: non-offenders
    law: ["49", "57"]
    help: The laws set no time limit. We take an opponent who has since called to have let the call stand.
    authority: Our reading of Laws 49 and 57
    choices:
      new-deal:
        label: Have a new deal
        means: "{Non-offenders} demand a new deal"
        consequence: You may have the cards thrown in and dealt again.
      accept:
        label: Let the call stand
        means: "{Non-offenders} let the call stand"
        consequence: You may let the call stand. The bidding then goes on from {lho}, with no penalty.
  bid-value:
    ask: In points, how does the bid compare with the one before it?
    law: ["44", "4", "53"]
    help: >-
      Multiply the number bid by 2 for spades, 6 for clubs, 7 for diamonds, 8 for hearts, 9 for royal spades or 10 for
      no trumps. Ignore any double.
    complete: yes
    choices:
      less: {label: It is worth less, means: The bid is worth fewer points than the one before}
      equal: It is worth the same, and is not for more tricks
      equal-more-tricks: It is worth the same, and is for more tricks
      more: {label: It is worth more, means: The bid is worth more points than the one before}
  bid-in-turn:
    ask: Was it {offender}'s turn to bid?
    type: yes-no
    yes: The bid was made in turn
    no: The bid was made out of turn
    law: "49"
    help: Answer yes if it was out of turn, but the opponents have already chosen to overlook that.
  after-faulty-bid:
    ask: What happened after the bid?
    law: ["50", "52"]
    help: >-
      If an opponent pointed out the fault before the offender corrected it, the correction comes too late. An opponent
      who points it out, but then calls without demanding a penalty, loses the penalty.
    authority: Card Committee, Case 2
    choices:
      pointed-out: It was challenged, before any correction or call
      self-corrected:
        {label: "{Offender} corrected it, before an opponent spoke", means: "{Offender} corrected it first"}
      opponent-called: An opponent passed, doubled or bid before any penalty was demanded
  call-inadvertent:
    ask: Was the first call a slip of the tongue?
    type: yes-no
    by: director
    yes: The first call was a slip of the tongue
    no: The first call was what the player then meant to say
    law: "52"
    test: The call was made by inadvertence, and was not one that the player meant and then thought better of.
    help: >-
      The call must really have been made by inadvertence. Ask what the player meant to say at that moment. Thinking
      better of a call is not a slip.
    authority: Card Committee, Case 2
    examples:
      - {text: "Two diamonds. I mean three diamonds.", answer: yes, source: "Card Committee, Case 2"}
      - {text: "Two spades. I mean two royals.", answer: yes, source: "Card Committee, Case 2"}
      - {text: "A player bids one heart, looks again, and prefers no trumps.", answer: no, source: Our example}
  insufficient-bid-option:
    ask: "{Non-offenders} have two options, and must choose before their next call."
    by: non-offenders
    law: "50"
    choices:
      penalize:
        label: Have the bid made sufficient
        means: "{Non-offenders} demand the penalty"
        consequence: >-
          You may make {offender} raise the bid until it is high enough. {Partner} must then pass, unless one of you
          later bids or doubles.
        outcome:
          id: insufficient.penalized
          law: ["50", "44"]
          verdict: "{Offender} must make the bid high enough. {Partner} must pass unless an opponent bids or doubles."
          say: "{Offender} must raise the bid until it is high enough."
          also:
            - law: "50"
              authority: Our reading of Law 50
              do: Keep it in the same suit. The law does not say what to do if even seven would be too low.
          then: [partner-barred]
      accept:
        label: Take no penalty
        means: "{Non-offenders} take no penalty"
        consequence: You may carry on bidding, with no penalty to anyone.
        outcome:
          id: insufficient.accepted
          then: [insufficient-bid-stands]
  impossible-bid-option:
    ask: "{Non-offenders} have these options, and must choose before their next call."
    by: non-offenders
    law: "50"
    choices:
      all-tricks:
        label: Make it a bid of seven
        means: "{Non-offenders} make it a bid of seven"
        consequence: >-
          You may hold {offender} to a bid for all the tricks. {Partner} must then pass, unless one of you later bids or
          doubles.
      new-deal:
        label: Have a new deal
        means: "{Non-offenders} demand a new deal"
        consequence: You may have the cards thrown in and dealt again.
      own-bid-final:
        label: Make your own or your partner's last bid final
        means: "{Non-offenders} make an earlier bid of theirs final"
        consequence: If either of you has bid, you may end the bidding and play your own or your partner's last bid.
  change-stage:
    ask: What had happened when {offender} tried to change the call?
    law: "52"
    choices:
      nothing: {label: Neither opponent had called or objected, means: Neither opponent had called or objected}
      next-player-called: The next player had passed, bid or doubled
      insufficiency-noticed: An opponent had pointed out that the bid was too low

decisions:
  call-out-of-rotation:
    title: A call out of turn
    rules:
      - id: rotation.pass
        when: {early-call: pass}
        law: ["49", "43"]
        authority: Work's table of penalties
        verdict: same
        say: There is no penalty for a pass out of turn. The player whose turn it was now calls.
        do: The laws do not say whether {offender} is held to the pass.
      - id: rotation.bid-new-deal
        when: {early-call: bid, early-call-option: new-deal}
        law: "49"
        verdict: same
        say: The bid was out of turn, so {non-offenders} may have a new deal.
        penalty: [{kind: new-deal, dealer: same}]
        then: [deal-again]
      - id: rotation.bid-stands
        when: {early-call: bid, early-call-option: accept}
        law: "49"
        verdict: same
        say: The bid stands as though it had been made in turn. {Lho} calls next, and nobody is barred.
        penalty: [{kind: call-stands, whose: offender}]
        follow-ups:
          - when: The bid is also too low
            say: Tell me before either opponent calls.
            law: "50"
            irregularity: insufficient-bid
            facts: {bid-in-turn: yes}
      - id: rotation.double-new-deal
        when: {early-call: double, early-call-option: new-deal}
        law: "57"
        verdict: same
        say: The double was out of turn, so {non-offenders} may have a new deal.
        penalty: [{kind: new-deal, dealer: same}]
        then: [deal-again]
      - id: rotation.redouble-new-deal
        when: {early-call: redouble, early-call-option: new-deal}
        law: "57"
        authority: Our reading of Law 57
        verdict: same
        say: The redouble was out of turn, so {non-offenders} may have a new deal.
        do: The law speaks only of a double. We take it to cover a redouble.
        penalty: [{kind: new-deal, dealer: same}]
        then: [deal-again]
      - id: rotation.double-stands
        when: {early-call: [double, redouble], early-call-option: accept}
        law: ["57", "49"]
        authority: Our reading of Laws 49 and 57
        verdict: same
        say: The call stands, and {lho} calls next.
        do: The law does not say what follows when no new deal is wanted. We go on as after a bid out of turn.
        penalty: [{kind: call-stands, whose: offender}]

  insufficient-bid:
    title: A bid that seems too low
    rules:
      - id: insufficient.high-enough
        when: {bid-value: [more, equal-more-tricks]}
        law: ["44", "4", "53"]
        verdict: same
        say: The bid is high enough. Bids rank by points, ignoring doubles, and more tricks win a tie.
      - id: insufficient.out-of-turn
        when: {bid-value: [less, equal], bid-in-turn: no}
        law: ["49", "50"]
        authority: Our reading of Laws 49 and 50
        do: Settle the bid out of turn first. If it stands, it can still be penalized as too low.
        then: [{decision: call-out-of-rotation, given: {early-call: bid}}]
      - id: insufficient.too-late
        when: {bid-value: [less, equal], bid-in-turn: yes, after-faulty-bid: opponent-called}
        law: "50"
        say: An opponent has called since the bid, so it is too late for a penalty.
        then: [insufficient-bid-stands]
      - id: insufficient.slip-corrected
        when: {bid-value: [less, equal], bid-in-turn: yes, after-faulty-bid: self-corrected, call-inadvertent: yes}
        then: [slip-corrected]
      - id: insufficient.open-to-penalty
        when:
          - {bid-value: [less, equal], bid-in-turn: yes, after-faulty-bid: pointed-out}
          - {bid-value: [less, equal], bid-in-turn: yes, after-faulty-bid: self-corrected, call-inadvertent: no}
        then: [insufficient-bid-option]

  impossible-bid:
    title: A bid of more than seven
    match: first
    rules:
      - id: impossible.too-late
        when: {after-faulty-bid: opponent-called}
        law: "50"
        verdict: same
        say: An opponent has called since the bid, so it is too late for a penalty.
        do: The laws do not say what becomes of the bid itself. The players must agree on that.
      - id: impossible.slip-corrected
        when: {after-faulty-bid: self-corrected, call-inadvertent: yes}
        then: [slip-corrected]
      - id: impossible.all-tricks
        when: {impossible-bid-option: all-tricks}
        law: "50"
        verdict: The bid becomes seven. {Partner} must pass unless an opponent bids or doubles.
        say: The bid becomes seven, for all the tricks.
        then: [partner-barred]
      - id: impossible.new-deal
        when: {impossible-bid-option: new-deal}
        law: "50"
        verdict: same
        say: The bid was impossible, so {non-offenders} may have a new deal.
        penalty: [{kind: new-deal, dealer: same}]
        then: [deal-again]
      - id: impossible.own-bid-final
        when: {impossible-bid-option: own-bid-final}
        law: "50"
        verdict: same
        say: >-
          The impossible bid is cancelled, and the bidding is over. {Non-offenders} play the earlier bid that they have
          made final.
        penalty: [{kind: cancel-call, whose: offender}]

  change-of-call:
    title: Changing a call
    rules:
      - id: change.too-late
        when: {change-stage: next-player-called}
        law: "52"
        verdict: same
        say: The next player has called, so it is too late to change. The first call stands.
        penalty: [{kind: call-stands, whose: offender}]
      - id: change.slip
        when: {change-stage: nothing, call-inadvertent: yes}
        then: [slip-corrected]
      - id: change.of-mind
        when: {change-stage: nothing, call-inadvertent: no}
        law: "52"
        authority: Card Committee, Case 2
        verdict: same
        say: Only a slip of the tongue may be corrected. The first call stands.
        do: The laws name no penalty for trying to change it. If the first bid was too low, rule on an insufficient bid.
        penalty: [{kind: call-stands, whose: offender}]
      - id: change.after-objection
        when: {change-stage: insufficiency-noticed}
        law: ["52", "50"]
        authority: Card Committee, Case 2
        say: An opponent had already pointed out that the bid was too low, so correcting it does not avoid the penalty.
        then: [insufficient-bid-option]

passages:
  insufficient-bid-stands:
    id: insufficient.stands
    law: "50"
    authority: Our reading of Law 50
    verdict: same
    say: The low bid stands, and the bidding goes on. Nobody is barred.
    penalty: [{kind: call-stands, whose: offender}]

  partner-barred:
    id: insufficient.partner-barred
    law: "50"
    say: >-
      {Partner} must pass from now on, unless an opponent bids or doubles. An opponent's pass does not lift the bar.
    penalty: [{kind: must-pass, who: partner, duration: throughout}]
    follow-ups:
      - when: "{Partner} wants to bid, or does so"
        say: Call me if there is any doubt whether the bar has been lifted.
        law: "50"
        irregularity: barred-partner
        facts: {bar-reason: faulty-bid}
        naming: {offender: partner, partner: offender}

  slip-corrected:
    id: change.slip-corrected
    law: "52"
    verdict: same
    say: That was a slip, put right in time. The corrected call takes its place, with no penalty.
    penalty: [{kind: cancel-call, whose: offender}]
