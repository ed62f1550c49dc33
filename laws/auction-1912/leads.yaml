provisions:
  "71":
    title: Playing on without waiting for partner
    text: >-
      This law covers a defender who plays or leads a card that declarer and dummy cannot beat, and goes on to lead more
      such cards, all without waiting for partner. Declarer may make partner win the first of those tricks or any other
      of them, if able. The other cards played too soon are exposed.
  "76":
    title: A defender leads out of turn
    text: >-
      When a defender leads out of turn, declarer may either treat the card as exposed, or call a suit as soon as either
      defender is due to lead.
    readings:
      - authority: Our reading of Law 76
        text: The two penalties are alternatives, so the card goes back into the hand when a suit is chosen.
      - authority: Our reading of Laws 66 and 76
        text: >-
          An opening lead by the wrong defender comes under this law alone, as Law 66 speaks only of a card exposed
          before any lead. It could be argued that treating the card as exposed also lets declarer forbid its suit.
    mistake: >-
      Letting declarer lay the hand down and become dummy, or forbid the suit in mid-hand. Those are modern options.
  "77":
    title: Declarer leads out of turn
    text: >-
      There is no penalty when declarer leads out of turn, from either hand. Once the second player has played, declarer
      may not put the mistake right.
    readings:
      - authority: Our reading of Laws 77 and 78
        text: Law 77 binds only declarer. The defenders may still have the lead corrected until the trick is complete.
  "78":
    title: Cards played to a lead out of turn
    text: >-
      Once the other three have played to a lead out of turn, the trick is complete and cannot be put right. If only one
      or two have played, their cards may be taken back. Only the leader can be penalized, and only if a defender, under
      Law 76.
  "80":
    title: Fourth hand plays before second
    text: >-
      When a defender who is last to play to a trick plays before partner, declarer may make one demand of partner: to
      take the trick, to lose it, or to follow suit with the highest or the lowest card held. This does not apply to
      declarer or dummy.

irregularities:
  lead-out-of-turn:
    title: Lead out of turn
    summary: The wrong player led, or declarer led from the wrong hand
    aliases: [LOOT, false-lead]
    law: ["76", "77", "78", "79"]
    who: Who led?
    decision: lead-out-of-turn
    see-also: [opening-lead-out-of-turn, premature-play]
  opening-lead-out-of-turn:
    title: Opening lead out of turn
    summary: The wrong player made the first lead, or led before the bidding ended
    aliases: [OLOOT]
    law: ["76", "65", "58"]
    who: Who led?
    decision: opening-lead-out-of-turn
    see-also: [lead-out-of-turn, exposed-card]
  premature-play:
    title: Play out of turn
    summary: A player played to a trick too soon, or led again without waiting for partner
    aliases: [play-out-of-turn]
    law: ["80", "71"]
    who: Who played too soon?
    decision: premature-play
    see-also: [lead-out-of-turn]

facts:
  bidding-over:
    ask: Had the bidding ended when the card was led?
    type: yes-no
    yes: The bidding had ended
    no: The bidding had not ended
    law: ["65", "58"]
    help: It ends when the other three players have passed the last bid, double or redouble.
  false-lead-followed:
    ask: How many of the other three hands have played to that lead?
    law: ["77", "78"]
    complete: yes
    choices:
      none: {label: None, means: Nobody has played to the lead}
      some: {label: One or two, means: One or two hands have played to the lead}
      all: {label: All three, means: All three other hands have played to the lead}
  false-lead-penalty:
    ask: "{Declarer} has two options."
    by: declarer
    law: "76"
    choices:
      call-card:
        label: Treat the card as exposed
        means: "{Declarer} treats the card as exposed"
        consequence: >-
          You may have the card left face up. You can then call for it at any of {offender}'s turns until it is played,
          unless playing it would be a revoke.
      call-suit:
        label: Call a suit
        means: "{Declarer} chooses to call a suit"
        consequence: >-
          You may name the suit to be led the next time either defender is on lead, which may be now. The card is picked
          up. If the leader has none of your suit, the penalty is paid.
  declarer-lead-option:
    ask: Declarer may no longer correct the lead. The defenders have two options.
    by: non-offenders
    law: ["77", "78"]
    help: The laws stop declarer from correcting it, and let cards be taken back. They do not say who decides.
    authority: Our reading of Laws 77 and 78
    choices:
      accept:
        label: Let the lead stand
        means: The defenders let the lead stand
        consequence: You may let the lead stand, and finish the trick.
      correct:
        label: Have it corrected
        means: The defenders have the lead corrected
        consequence: You may have all the cards taken back, with no penalty, and the correct hand lead.
  early-play:
    ask: What did {offender} do too soon?
    law: ["80", "71"]
    help: Count round from the leader of this trick, who is first. The second and fourth players are partners.
    choices:
      fourth-before-second: The fourth player to the trick played before the second
      other-order: The third player played before the second, or the fourth before only the third
      led-again: A player played a card, then led again before partner had played
      led: A player led when it was another player's lead
  first-card-winning:
    ask: Were {offender}'s cards winners against declarer and dummy?
    type: yes-no
    yes: The cards were winners against declarer and dummy
    no: The cards were not winners against declarer and dummy
    law: "71"
    help: >-
      The law speaks of one winner followed by several more. It does not say whether one further lead is enough, and we
      take it to be.
    authority: Our reading of Law 71
  led-on-option:
    ask: "{Declarer} has two options."
    by: declarer
    law: "71"
    choices:
      win:
        label: Make partner win a trick
        means: "{Declarer} demands that {partner} win one of the tricks"
        consequence: >-
          You may make {partner} win the first of those tricks, or any other of them, if able. You may also call the
          other cards that were played too soon.
      no-demand:
        label: Let partner play freely
        means: "{Declarer} makes no demand on {partner}"
        consequence: You may let {partner} play any legal card. You may still call the cards that were played too soon.
  partner-play-demand:
    ask: "{Declarer} may make one demand of {partner}."
    by: declarer
    law: ["80", "92"]
    choices:
      highest:
        label: Highest card of the suit led
        means: "{Declarer} calls the highest card"
        consequence: You may make {partner} play the highest card held in the suit led.
      lowest:
        label: Lowest card of the suit led
        means: "{Declarer} calls the lowest card"
        consequence: You may make {partner} play the lowest card held in the suit led.
      win:
        label: Win the trick
        means: "{Declarer} demands that the trick be won"
        consequence: You may make {partner} win this trick, if a legal card will do it.
      lose:
        label: Lose the trick
        means: "{Declarer} demands that the trick be lost"
        consequence: You may make {partner} lose this trick, if a legal card will do it.
      no-demand:
        label: Make no demand
        means: "{Declarer} makes no demand"
        consequence: You may let {partner} play any legal card.

decisions:
  opening-lead-out-of-turn:
    title: The first lead by the wrong player
    rules:
      - id: lead.during-bidding
        when: {bidding-over: no}
        then: [card-exposed-in-bidding]
      - id: lead.opening
        when: {bidding-over: yes}
        law: "58"
        say: The opening lead belongs to the player on declarer's left.
        then: [lead-out-of-turn]
      - id: lead.opening-by-defender
        when: {bidding-over: yes, offender: defender, false-lead-followed: [none, some]}
        overrides: [lead.opening]
        law: "58"
        say: The opening lead belongs to the player on declarer's left.
        also:
          - law: ["76", "66"]
            authority: Our reading of Laws 66 and 76
            do: >-
              We rule on a lead out of turn, so declarer cannot forbid the suit. The law on a card shown before the lead
              could be read as allowing that.
        then: [lead-out-of-turn]

  lead-out-of-turn:
    title: Lead out of turn
    ask: [offender, false-lead-followed, declarer-lead-option]
    rules:
      - id: lead.trick-complete
        when: {false-lead-followed: all}
        law: "78"
        verdict: same
        say: Everyone has played, so the trick stands and there is no penalty. Its winner leads next.
        penalty: [{kind: lead-stands}]
      - id: lead.defender-not-followed
        when: {offender: defender, false-lead-followed: none}
        then: [false-lead-penalty]
      - id: lead.defender-partly-followed
        when: {offender: defender, false-lead-followed: some}
        law: "78"
        say: Those who played to the wrong lead may take their cards back, with no penalty.
        then: [false-lead-penalty]
      - id: lead.declarer-not-followed
        when: {offender: [declarer, dummy], false-lead-followed: none}
        law: "77"
        verdict: same
        say: There is no penalty. The card goes back, and the correct hand leads.
        penalty: [{kind: pick-up-card, whose: offender}]
        board: nothing
      - id: lead.declarer-stands
        when: {offender: [declarer, dummy], false-lead-followed: some, declarer-lead-option: accept}
        law: "77"
        verdict: same
        say: The next hand has played, so {declarer} may not take the lead back. Finish the trick. There is no penalty.
        penalty: [{kind: lead-stands}]
        also:
          - law: ["78", "77"]
            authority: Our reading of Laws 77 and 78
            do: The laws do not say who decides whether the cards go back. We leave that to the defenders.
      - id: lead.declarer-corrected
        when: {offender: [declarer, dummy], false-lead-followed: some, declarer-lead-option: correct}
        law: ["78", "77"]
        authority: Our reading of Laws 77 and 78
        verdict: same
        say: All the cards go back, with no penalty to anyone, and the correct hand leads.
        do: The laws do not say who decides whether the cards go back. We leave that to the defenders.
        penalty: [{kind: pick-up-card, whose: offender}]
        board: nothing

  false-lead-penalty:
    title: The penalty for a defender's lead out of turn
    asking:
      dummy-drew-attention: Was it pointed out by dummy, with dummy's cards down, before declarer claimed a penalty?
    rules:
      - id: lead.dummy-spoke
        when: {dummy-drew-attention: yes}
        law: "76"
        say: The lead was out of turn, and the correct hand leads.
        then: [dummy-forfeits-penalty, card-picked-up]
      - id: lead.card-exposed
        when: {dummy-drew-attention: no, false-lead-penalty: call-card}
        law: "76"
        verdict: same
        say: The card that {offender} led is exposed. The correct hand leads, and may lead any suit.
        penalty: [{kind: callable-card, whose: offender}]
        then: [card-may-be-called]
      - id: lead.suit-called
        when: {dummy-drew-attention: no, false-lead-penalty: call-suit}
        law: "76"
        verdict: The correct hand leads. {Declarer} calls a suit as soon as either defender is on lead.
        say: >-
          {Offender} picks up the card, and the correct hand leads. {Declarer} calls a suit as soon as either defender
          is on lead, which may be now.
        penalty:
          - {kind: pick-up-card, whose: offender}
          - {kind: lead-restriction, who: both, restriction: require, duration: once}
        board:
          - {starts: lead-restriction, who: offender, restriction: require, duration: once}
          - {starts: lead-restriction, who: partner, restriction: require, duration: once}
        then: [suit-may-be-called]

  premature-play:
    title: A card played too soon
    rules:
      - id: premature.was-a-lead
        when: {early-play: led}
        then: [lead-out-of-turn]
      - id: premature.other-order
        when: {early-play: other-order}
        law: "80"
        verdict: same
        say: There is no penalty. The player who was passed over now plays.
        do: The laws penalize only a defender who plays fourth before partner has played second.
      - id: premature.by-declarer
        when: {early-play: fourth-before-second, offender: [declarer, dummy]}
        law: "80"
        verdict: same
        say: There is no penalty when declarer plays too soon from either hand. Finish the trick in order.
      - id: premature.declarer-led-again
        when: {early-play: led-again, offender: [declarer, dummy]}
        law: ["71", "77"]
        verdict: same
        say: There is no penalty when declarer leads again too soon from either hand. Finish the tricks in order.
      - id: premature.fourth-hand
        when: {early-play: fourth-before-second, offender: defender}
        law: "80"
        say: "{Offender} played to the trick before {partner}."
        then: [partner-play-demand]
      - id: premature.winners-led
        when: {early-play: led-again, offender: defender, first-card-winning: yes}
        then: [led-on]
      - id: premature.losers-led
        when: {early-play: led-again, offender: defender, first-card-winning: no}
        law: ["76", "71"]
        authority: Our reading of Laws 71 and 76
        say: Finish the first trick. The further card was a lead out of turn.
        then: [false-lead-penalty]

  led-on:
    title: A defender led winners without waiting for partner
    rules:
      - id: premature.led-on-dummy-spoke
        when: {dummy-drew-attention: yes}
        law: "71"
        then: [dummy-forfeits-penalty, card-picked-up]
      - id: premature.partner-must-win
        when: {dummy-drew-attention: no, led-on-option: win}
        law: "71"
        verdict: "{Partner} must win the trick named, if able. The other cards played too soon may be called."
        say: >-
          {Partner} must win whichever of those tricks {declarer} names, if able. The other cards played too soon are
          exposed.
        penalty:
          - {kind: play-restriction, who: partner, restriction: win}
          - {kind: callable-card, whose: offender}
        then:
          - {decision: demand-must-be-obeyed, naming: {offender: partner, partner: offender}}
          - card-may-be-called
      - id: premature.partner-free
        when: {dummy-drew-attention: no, led-on-option: no-demand}
        law: "71"
        verdict: same
        say: "{Partner} may play any legal card. The cards played too soon are exposed."
        penalty: [{kind: callable-card, whose: offender}]
        then: [card-may-be-called]

  partner-play-demand:
    title: Declarer directs the play of the offender's partner
    rules:
      - id: demand.dummy-spoke
        when: {dummy-drew-attention: yes}
        law: ["61", "60"]
        authority: Card Committee, Case 11
        verdict: same
        say: Dummy drew attention to it, so {declarer} cannot claim the penalty.
      - id: demand.highest
        when: {dummy-drew-attention: no, partner-play-demand: highest}
        law: "80"
        verdict: same
        say: "{Partner} must play the highest card held in the suit led. With none of that suit, any card will do."
        penalty: [{kind: play-restriction, who: partner, restriction: highest}]
        then: [{decision: demand-must-be-obeyed, naming: {offender: partner, partner: offender}}]
      - id: demand.lowest
        when: {dummy-drew-attention: no, partner-play-demand: lowest}
        law: "80"
        verdict: same
        say: "{Partner} must play the lowest card held in the suit led. With none of that suit, any card will do."
        penalty: [{kind: play-restriction, who: partner, restriction: lowest}]
        then: [{decision: demand-must-be-obeyed, naming: {offender: partner, partner: offender}}]
      - id: demand.win
        when: {dummy-drew-attention: no, partner-play-demand: win}
        law: ["80", "74"]
        verdict: same
        say: "{Partner} must win this trick, if a legal card will do it."
        penalty: [{kind: play-restriction, who: partner, restriction: win}]
        then: [{decision: demand-must-be-obeyed, naming: {offender: partner, partner: offender}}]
      - id: demand.lose
        when: {dummy-drew-attention: no, partner-play-demand: lose}
        law: ["80", "74"]
        verdict: same
        say: "{Partner} must lose this trick, if a legal card will do it."
        penalty: [{kind: play-restriction, who: partner, restriction: lose}]
        then: [{decision: demand-must-be-obeyed, naming: {offender: partner, partner: offender}}]
      - id: demand.none
        when: {dummy-drew-attention: no, partner-play-demand: no-demand}
        law: "80"
        verdict: same
        say: "{Partner} may play any legal card."
