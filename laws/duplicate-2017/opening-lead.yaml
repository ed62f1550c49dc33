# Law 54. What happens when a second card is on the table too is in opening-lead-other-cards.yaml.

provisions:
  "54":
    title: Opening lead faced out of turn
    text: If the offender's partner has made a lead face down, the director has that card taken back.
    mistake: >-
      Offering fewer than five options. Declarer may become dummy, accept and play the hand, or refuse and then
      require the suit, forbid it, or leave the penalty card down.
  54A: >-
    Declarer may put the hand down as dummy, and partner then plays the contract. A declarer who starts to do so and
    shows even one card must put down the whole hand.
  54B: Declarer may accept the lead under Law 53. Dummy then goes down as in Law 41.
  54B1: Declarer's own hand plays second to the trick.
  54B2: If declarer plays second from dummy instead, that card stays, unless it is a revoke that needs correcting.
  54C:
    text: >-
      A declarer who could have seen any card of dummy's must accept the lead and play the contract. Cards that dummy
      showed in the auction, and that came under Law 24, do not count.
    mistake: Still letting declarer choose to be dummy. The 2017 code rules that out.
  54D: Declarer may refuse the lead. The card is then a major penalty card, under Law 50D.
  54E: An attempt at the opening lead by declarer or dummy comes under Law 24.

irregularities:
  opening-lead-out-of-turn:
    title: Opening lead out of turn
    summary: The wrong player made the opening lead
    aliases: [OLOOT, wrong opening lead]
    law: "54"
    decision: opening-lead-out-of-turn
    who: Who led?
    see-also: [lead-out-of-turn, opening-lead-procedure, exposed-card, simultaneous-plays]

facts:
  opening-lead-fault:
    ask: What happened?
    law: [41A, "54"]
    help: Check the auction. Declarer is whoever on that side first bid the final suit or no trumps, and the player on declarer's left leads.
    decision: opening-lead-out-of-turn
    choices:
      faced: {label: The wrong defender led face up, then: faced-opening-lead}
      face-down: {label: The card is still face down, means: The wrong player led face down, then: face-down-lead-out-of-turn}
      declaring-side:
        label: Declarer or dummy led face up
        outcome:
          id: opening-lead.declaring-side
          law: 54E
          say: The declaring side cannot make the opening lead, and it cannot be accepted.
          also: {law: ["24", 16C1], say: "{Non-offenders} may use what they saw. {Offenders} must not."}
          then: [auction-card-picked-up, false-lead-answered]
      auction-unfinished:
        label: It was faced before the auction was over
        means: A card was led face up before the auction was over
        rare: yes
        then: lead-during-auction
      in-turn:
        label: It was the right defender after all
        means: The defender on declarer's left led
        rare: yes
        outcome:
          law: 41A
          verdict: same
          say: The defender on {declarer}'s left leads, so {offender} was in turn. The lead stands.
          do: If an earlier ruling restricted this lead, rule on that first.
          penalty: {kind: lead-stands}

  opening-lead-option:
    ask: "{Declarer} has five options, and must choose without help from partner."
    by: declarer
    law: [10C1, 10C2]
    help: Read out all five before declarer answers. Dummy keeps every card hidden, and the other defender does not lead yet.
    choices:
      become-dummy:
        label: Accept, and be dummy
        means: Declarer accepts the lead and becomes dummy
        law: 54A
        consequence: You may accept the lead and put your hand down as dummy. Your partner plays the contract.
        then: declarer-becomes-dummy
      accept:
        label: Accept, and play the hand
        means: Declarer accepts the lead
        law: [54B, 54B1]
        consequence: You may accept the lead and stay declarer. Dummy goes down first, then you play from your own hand.
        then: opening-lead-accepted
      require:
        label: Refuse, and require the suit
        means: Declarer requires the suit
        law: [54D, 50D2(a)]
        consequence: You may make {partner} lead {suit}, for this one lead. {Offender} picks the card up.
        then: [opening-lead-refused, {decision: lead-option, given: {lead-option: require}}]
      forbid:
        label: Refuse, and forbid the suit
        means: Declarer forbids the suit
        law: [54D, 50D2(a)]
        consequence: You may forbid {partner} to lead {suit} until that player loses the lead. {Offender} picks the card up.
        then: [opening-lead-refused, {decision: lead-option, given: {lead-option: forbid}}]
      leave:
        label: Refuse, and leave the card down
        means: Declarer leaves the card on the table
        law: [54D, 50D2(b)]
        consequence: >-
          You may let {partner} lead anything. The card stays face up and must be played at the first legal chance.
          While it is there, you choose again whenever {partner} is on lead.
        then: [opening-lead-refused, refused-card-left-down]

  declarer-began-spreading:
    ask: Has {declarer} started to put the hand down, showing a card?
    type: yes-no
    yes: "{Declarer} has started to spread the hand"
    no: "{Declarer} has not started to spread the hand"
    law: 54A
    help: It counts once one card is showing.
  dummy-seen:
    ask: Could {declarer} have seen any of dummy's cards?
    type: yes-no
    yes: "{Declarer} could have seen a dummy card"
    no: "{Declarer} could not have seen dummy's cards"
    law: 54C
    help: One card is enough, and "could have" is the test. Leave out cards that dummy exposed in the auction.
  first-hand-shown:
    ask: Who showed a card first?
    law: [54A, 54C]
    complete: yes
    choices:
      dummy: {label: "{Dummy}, or both at once", means: "{Dummy} showed a card no later than {declarer}"}
      declarer: {label: "{Declarer}", means: "{Declarer} showed a card before {dummy} did"}

# What each option leads to: Laws 54A, 54B, 54C and 54D. Requiring, forbidding or leaving is in lead-restrictions.yaml.
passages:
  declarer-becomes-dummy:
    id: opening-lead.becomes-dummy
    title: Declarer and dummy change places
    law: 54A
    verdict: same
    say: The lead stands. {Declarer}'s whole hand goes down, and {dummy} takes over as declarer.
    do: The contract is unchanged. The hand put down plays second to the trick.
    penalty: [{kind: lead-stands}, {kind: change-declarer}]
    # From here on, declarer is the player on the leader's right.
    then: {decision: cards-left-after-opening-lead, naming: {declarer: rho, dummy: lho}}

  opening-lead-accepted:
    id: opening-lead.accepted
    title: Declarer accepts the lead and plays the hand
    law: [54B, 53A, 54B1]
    verdict: same
    say: The lead stands, with no penalty. Dummy goes down now, and {declarer} plays the second card from hand.
    penalty: {kind: lead-stands}
    also: {law: 54B2, more: "A card played from dummy first by mistake stays played, unless it is a revoke."}
    then: cards-left-after-opening-lead

  opening-lead-must-be-accepted:
    id: opening-lead.must-accept
    title: Declarer could have seen dummy
    law: [54C, 54B1]
    verdict: same
    say: "{Declarer} could have seen a dummy card, so must accept the lead and play the contract."
    penalty: {kind: lead-stands}
    also: {law: 54B1, say: "Dummy goes down, and {declarer} plays second, from hand."}
    then: cards-left-after-opening-lead

  opening-lead-refused:
    id: opening-lead.refused
    title: The opening lead is refused
    law: [54D, 50B]
    more: "{Offender}'s {card} is refused as the opening lead, and becomes a major penalty card."
    penalty: {kind: penalty-card, grade: major, whose: offender, card: new}
    then: {decision: restriction-on-proper-leader, given: {partner-restriction: to-choose}}

# The exceptions, in the order in which they are tried. With none of them, declarer has the five options.
decisions:
  opening-lead-out-of-turn:
    title: What was wrong with the opening lead
    asking: {suit: "Which suit was led out of turn?"}

  faced-opening-lead:
    title: An opening lead faced by the wrong defender
    special-cases:
      [dummy-seen, declarer-began-spreading, card-after-lead, told-to-lead, players-settled-lead, penalty-card-before-lead,
       restriction-before-lead]
    match: first
    rules:
      - id: opening-lead.misinformed-hand-shown
        when: [{told-to-lead: yes, dummy-seen: yes}, {told-to-lead: yes, declarer-began-spreading: yes}]
        law: [47E1, 53A, 54C]
        authority: Our reading of Laws 47E1 and 54
        do: "{Non-offenders} pick their cards up until the correct lead is faced, and {declarer} stays declarer."
        more: Two laws meet here. We put first the rule that a lead made on an opponent's word cannot be accepted.
        then: led-when-told
      - {id: opening-lead.misinformed, when: {told-to-lead: yes}, law: 47E1, then: led-when-told}
      - {id: opening-lead.own-ruling, when: {players-settled-lead: yes}, then: opening-lead-own-ruling}
    by-answer:
      card-after-lead:
        no: [earlier-lead-restriction, opening-lead-hands-shown]
        yes: [earlier-lead-restriction, opening-lead-position]

  opening-lead-hands-shown:
    title: Declarer chooses, unless a card of the declaring side's has been shown
    ask: [dummy-seen, declarer-began-spreading, first-hand-shown]
    rules:
      - id: opening-lead.began-spreading
        when: {declarer-began-spreading: yes, dummy-seen: no}
        law: 54A
        say: "{Declarer} has shown a card in starting to spread the hand, so there is no choice left."
        then: declarer-becomes-dummy
      - id: opening-lead.dummy-shown
        when: {dummy-seen: yes, declarer-began-spreading: no}
        law: 54C
        more: Declarer may neither refuse the lead nor choose to be dummy.
        then: opening-lead-must-be-accepted
      - id: opening-lead.declarer-shown-first
        when: {dummy-seen: yes, declarer-began-spreading: yes, first-hand-shown: declarer}
        law: [54A, 48A]
        authority: Our reading of Laws 54A and 54C
        say: "{Declarer} showed a card first, so there is no choice left. {Dummy}'s cards go back up, with no penalty."
        then: declarer-becomes-dummy
      - id: opening-lead.dummy-shown-first
        when: {dummy-seen: yes, declarer-began-spreading: yes, first-hand-shown: dummy}
        law: [54C, 48A]
        authority: Our reading of Laws 54A and 54C
        say: "{Declarer} was not the first to show a card, and picks the hand up again with no penalty."
        then: opening-lead-must-be-accepted
    # The five options, unless there is a second card or a penalty card to allow for.
    otherwise: opening-lead-choices

  opening-lead-own-ruling:
    title: The players ruled on the opening lead themselves
    rules:
      - id: opening-lead.own-ruling-cancelled
        when: {play-over: no, own-ruling-stands: no}
        law: 10B
        more: With the players' ruling cancelled, Law 54 applies to the cards as they now lie.
        then: [players-ruled-themselves, earlier-lead-restriction, opening-lead-position]
    otherwise: players-ruled-themselves

seating:
  - {when: {opening-lead-fault: faced}, player: offender, sits: right, of: declarer, why: The wrong opening leader is the defender on declarer's right.}
  - {when: {opening-lead-fault: face-down}, player: offender, sits: [right, same, opposite], of: declarer, why: The defender on declarer's left is the correct leader.}
  - {when: {opening-lead-fault: declaring-side}, player: offender, sits: [same, opposite], of: declarer, why: That seat is a defender's.}
  - {when: {opening-lead-fault: in-turn}, player: offender, sits: left, of: declarer, why: The correct leader is on declarer's left.}

impossible:
  - when: {opening-lead-fault: faced, earlier-lead-restriction: offender-ended}
    why: Nobody has been on lead before the opening lead.
