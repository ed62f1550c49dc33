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
    see-also: [lead-out-of-turn, opening-lead-procedure]

facts:
  opening-lead-fault:
    ask: What was wrong with the opening lead?
    law: [41A, "54"]
    help: Check the auction. Declarer is whoever on that side first bid the final suit or no trumps, and the player on declarer's left leads.
    choices:
      faced: The wrong defender led face up
      face-down: "The wrong player led, and the card is still face down"
      declaring-side: Declarer or dummy led face up
      auction-unfinished: A card was led face up before the auction was over
  declarer-began-spreading:
    ask: Has declarer started to put the hand down, showing a card?
    type: yes-no
    screen: lead-exceptions
    yes: Declarer has started to put the hand down
    no: Declarer has not started to put the hand down
    law: 54A
  dummy-seen:
    ask: Could declarer have seen any of dummy's cards?
    type: yes-no
    screen: lead-exceptions
    yes: Declarer could have seen a card of dummy's
    no: Declarer could not have seen dummy's cards
    law: 54C
    help: One card is enough, and "could have" is the test. Leave out cards that dummy exposed in the auction.
  first-hand-shown:
    ask: Who showed a card first?
    law: [54A, 54C]
    choices:
      dummy: {label: "Dummy, or both at once", means: Dummy showed a card no later than declarer}
      declarer: {label: Declarer, means: Declarer showed a card before dummy did}
  opening-second-card:
    ask: What is the other card?
    law: ["54", 53A, 58A]
    help: >-
      Pick the first card to be faced after the wrong lead. If that was the other defender's, and declarer has since
      played to the wrong lead, answer later that declarer accepts and plays the hand.
    choices:
      face-down: "The correct defender has led too, face down"
      same-moment: The correct defender faced a lead at the same moment
      before-remark: "The correct defender faced a lead next, before anyone spoke up"
      after-remark: The correct defender faced a lead after the mistake was pointed out
      declarer-hand: A card from declarer's hand has been played to the lead
      declarer-dummy: A card from dummy has been played to the lead first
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
      accept:
        label: Accept, and play the hand
        means: Declarer accepts the lead
        law: [54B, 54B1]
        consequence: You may accept the lead and stay declarer. Dummy goes down first, then you play from your own hand.
      require:
        label: Refuse, and require the suit
        means: Declarer refuses the lead and requires the suit
        law: [54D, 50D2(a)]
        consequence: You may make {partner} lead {suit}, for this one lead. {Offender} picks the card up.
      forbid:
        label: Refuse, and forbid the suit
        means: Declarer refuses the lead and forbids the suit
        law: [54D, 50D2(a)]
        consequence: You may forbid {partner} to lead {suit} until that player loses the lead. {Offender} picks the card up.
      leave:
        label: Refuse, and leave the card down
        means: Declarer refuses the lead and leaves the card on the table
        law: [54D, 50D2(b)]
        consequence: >-
          You may let {partner} lead anything. The card stays face up and must be played at the first legal chance.
          While it is there, you choose again whenever {partner} is on lead.
  opening-lead-option-with-penalty-card:
    ask: "{Declarer} may accept this lead in either of two ways or refuse it, and must choose without help from partner."
    by: declarer
    law: [10C1, 10C2]
    choices:
      become-dummy:
        label: Accept, and be dummy
        means: Declarer accepts the lead and becomes dummy
        law: 54A
        consequence: You may accept and put your hand down as dummy. Your partner plays the contract. Other penalty cards stay down.
      accept:
        label: Accept, and play the hand
        means: Declarer accepts the lead
        law: [54B, 54B1]
        consequence: You may accept and stay declarer. Dummy goes down, then you play from your hand. Other penalty cards stay down.
      refuse:
        label: Refuse the lead
        means: Declarer refuses the lead
        law: [54D, 50D2, 51B]
        consequence: >-
          You may have {partner} lead, and this card becomes a major penalty card. You may then require a suit in which
          {offender} has a penalty card, forbid any such suit until {partner} loses the lead, or leave the cards down.
  two-opening-leads-option:
    ask: "{Declarer} has three options, and must choose without help from partner."
    by: declarer
    law: [10C1, 10C2]
    authority: WBF Commentary
    choices:
      become-dummy:
        label: Accept the first card, and be dummy
        means: Declarer accepts the first lead and becomes dummy
        law: 54A
        consequence: You may accept {offender}'s lead and put your hand down as dummy. {Partner}'s card is then a major penalty card.
      accept:
        label: Accept the first card, and play the hand
        means: Declarer accepts the first lead
        law: [54B, 54B1]
        consequence: >-
          You may accept {offender}'s lead and stay declarer. Dummy goes down, then you play from your hand.
          {Partner}'s card is a major penalty card.
      refuse:
        label: Refuse the first card
        means: Declarer refuses the first lead
        law: 54D
        consequence: >-
          You may have {partner}'s card stand as the lead. {Offender}'s is then a major penalty card, to be played at the
          first legal chance.

impossible:
  - why: The wrong opening leader is the defender on declarer's right.
    when:
      - {opening-lead-fault: faced, declarer-seat: north, offender-seat: [north, east, south]}
      - {opening-lead-fault: faced, declarer-seat: east, offender-seat: [east, south, west]}
      - {opening-lead-fault: faced, declarer-seat: south, offender-seat: [north, south, west]}
      - {opening-lead-fault: faced, declarer-seat: west, offender-seat: [north, east, west]}
  - when: {opening-lead-fault: faced, earlier-lead-restriction: offender-ended}
    why: Nobody has been on lead before the opening lead.

decisions:
  opening-lead-out-of-turn:
    title: What was wrong with the opening lead
    ask: [opening-lead-fault]
    asking: {offender-seat: "Where does the player sit who led?"}
    rules:
      - id: opening-lead.faced
        when: {opening-lead-fault: faced}
        then: [faced-opening-lead]
      - id: opening-lead.face-down
        when: {opening-lead-fault: face-down}
        then: [face-down-lead-out-of-turn]
      - id: opening-lead.declaring-side
        when: {opening-lead-fault: declaring-side}
        law: 54E
        say: The declaring side cannot make the opening lead, and it cannot be accepted. The defender on {declarer}'s left leads.
        also:
          - {law: ["24", 16C1], say: The defenders may use what they saw. The declaring side must not.}
        then: [auction-card-picked-up, false-lead-answered]
      - id: opening-lead.auction-unfinished
        when: {opening-lead-fault: auction-unfinished}
        then: [lead-during-auction]

  # Every exception is tested here, even those that later decisions act on, so that they share one screen.
  faced-opening-lead:
    title: Opening lead faced by the wrong defender
    ask: [dummy-seen, declarer-began-spreading, card-after-lead, told-to-lead, players-settled-lead, penalty-card-before-lead,
          restriction-before-lead]
    rules:
      - id: opening-lead.misinformed
        when: {told-to-lead: yes}
        overrides: [opening-lead.complicated]
        then: [led-when-told]
      - id: opening-lead.misinformed-hand-shown
        when: [{told-to-lead: yes, dummy-seen: yes}, {told-to-lead: yes, declarer-began-spreading: yes}]
        overrides: [opening-lead.misinformed]
        law: [47E1, 53A, 54C]
        do: >-
          Two laws meet here. We put first the rule that a lead made on an opponent's word cannot be accepted. The
          declaring side picks its cards up until the correct lead is faced, and declarer stays declarer.
        authority: Our reading of Laws 47E1 and 54
        then: [led-when-told]
      - id: opening-lead.complicated
        when:
          - {dummy-seen: yes}
          - {declarer-began-spreading: yes}
          - {card-after-lead: yes}
          - {players-settled-lead: yes}
          - {penalty-card-before-lead: yes}
          - {restriction-before-lead: yes}
        overrides: [opening-lead.plain]
        then: [opening-lead-own-ruling]
      - id: opening-lead.plain
        when: {told-to-lead: no}
        then: [opening-lead-option]

  opening-lead-own-ruling:
    title: The players ruled on the opening lead themselves
    ask: [players-settled-lead, play-over, own-ruling-stands]
    rules:
      - id: opening-lead.no-own-ruling
        when: {players-settled-lead: no}
        then: [earlier-lead-restriction, opening-lead-position]
      - id: opening-lead.own-ruling-final
        when: [{players-settled-lead: yes, play-over: yes}, {players-settled-lead: yes, own-ruling-stands: yes}]
        then: [players-ruled-themselves]
      - id: opening-lead.own-ruling-cancelled
        when: {players-settled-lead: yes, play-over: no, own-ruling-stands: no}
        then: [players-ruled-themselves, earlier-lead-restriction, opening-lead-position]

  opening-lead-position:
    title: Other cards that have appeared since the opening lead
    ask: [card-after-lead, declarer-began-spreading, dummy-seen, opening-second-card, first-hand-shown]
    rules:
      - id: opening-lead.no-other-card
        when: [{card-after-lead: no}, {card-after-lead: yes, opening-second-card: before-remark}]
        then: [opening-lead-hands-shown]
      - id: opening-lead.partner-face-down
        when: {card-after-lead: yes, opening-second-card: face-down}
        law: ["54", 41A]
        say: "{Partner} puts the face-down card back into the hand, unseen. There is no penalty for it."
        penalty: [{kind: pick-up-card, whose: partner}]
        then: [opening-lead-hands-shown]
      - id: opening-lead.same-moment
        when: {card-after-lead: yes, opening-second-card: same-moment}
        then: [{decision: two-players-at-once, with: {offender: defender, rightful-player: partner}}]
      - id: opening-lead.partner-after-remark
        when: {card-after-lead: yes, opening-second-card: after-remark}
        then: [partner-led-too-late, opening-lead-hands-shown]
      - id: opening-lead.played-from-hand
        when: {card-after-lead: yes, opening-second-card: declarer-hand}
        law: [53A, 54B, 54B1]
        say: "{Declarer} has accepted the lead by playing to it. Dummy goes down, and play goes on with no penalty."
        penalty: [{kind: lead-stands}]
        then: [earlier-penalty-card-stays]
      - id: opening-lead.played-from-dummy
        when: {card-after-lead: yes, opening-second-card: declarer-dummy}
        law: [54B2, 54C, 54B1]
        say: >-
          The lead stands. {Declarer} should have played from hand first, and does so now. Dummy's card stays played,
          unless it is a revoke, which must be corrected.
        penalty: [{kind: lead-stands}, {kind: card-played, whose: dummy}]
        then: [earlier-penalty-card-stays]
      - id: opening-lead.played-after-spreading
        when:
          - {card-after-lead: yes, opening-second-card: [declarer-hand, declarer-dummy], declarer-began-spreading: yes, dummy-seen: no}
          - {card-after-lead: yes, opening-second-card: [declarer-hand, declarer-dummy], declarer-began-spreading: yes, first-hand-shown: declarer}
        overrides: [opening-lead.played-from-hand, opening-lead.played-from-dummy]
        law: 47F2
        say: Every legal card played so far stays played.
        then: [opening-lead-hands-shown]

  opening-lead-hands-shown:
    title: Whether declarer still has a choice
    ask: [dummy-seen, declarer-began-spreading, first-hand-shown]
    rules:
      - id: opening-lead.dummy-shown
        when: {dummy-seen: yes, declarer-began-spreading: no}
        then: [opening-lead-must-be-accepted]
      - id: opening-lead.began-spreading
        when: {declarer-began-spreading: yes, dummy-seen: no}
        law: 54A
        say: "{Declarer} has shown a card in starting to put the hand down, so there is no choice left."
        then: [declarer-becomes-dummy]
      - id: opening-lead.dummy-shown-first
        when: {dummy-seen: yes, declarer-began-spreading: yes, first-hand-shown: dummy}
        law: [54C, 48A]
        say: "{Declarer} was not the first to show a card, and picks the hand up again with no penalty."
        authority: Our reading of Laws 54A and 54C
        then: [opening-lead-must-be-accepted]
      - id: opening-lead.declarer-shown-first
        when: {dummy-seen: yes, declarer-began-spreading: yes, first-hand-shown: declarer}
        law: [54A, 48A]
        say: "{Declarer} showed a card first, so there is no choice left. Any cards laid out opposite go back up, with no penalty."
        authority: Our reading of Laws 54A and 54C
        then: [declarer-becomes-dummy]
      - id: opening-lead.choice-open
        when: {dummy-seen: no, declarer-began-spreading: no}
        then: [opening-lead-choices]

  opening-lead-must-be-accepted:
    title: Declarer could have seen dummy
    rules:
      - id: opening-lead.must-accept
        law: [54C, 54B1]
        say: >-
          {Declarer} could have seen a card of dummy's, so must accept the lead and play the contract. Dummy goes down,
          and {declarer} plays second, from hand.
        penalty: [{kind: lead-stands}]
        then: [cards-left-after-opening-lead]

  opening-lead-choices:
    title: Which options declarer has
    ask: [card-after-lead, penalty-card-before-lead, opening-second-card]
    rules:
      - id: opening-lead.five-options
        when: {penalty-card-before-lead: no}
        then: [opening-lead-option]
      - id: opening-lead.options-with-penalty-card
        when: [{penalty-card-before-lead: yes}, {card-after-lead: yes, opening-second-card: after-remark}]
        overrides: [opening-lead.five-options]
        then: [opening-lead-option-with-penalty-card]
      - id: opening-lead.options-with-two-leads
        when: {card-after-lead: yes, opening-second-card: before-remark}
        overrides: [opening-lead.options-with-penalty-card]
        then: [two-opening-leads-option]

  opening-lead-option:
    title: Declarer's five options
    ask: [opening-lead-option, restriction-before-lead, earlier-lead-restriction]
    rules:
      - id: opening-lead.spread
        when: {opening-lead-option: become-dummy}
        then: [declarer-becomes-dummy]
      - id: opening-lead.accept
        when: {opening-lead-option: accept}
        then: [opening-lead-accepted]
      - id: opening-lead.require
        when: {opening-lead-option: require}
        then: [opening-lead-refused, {decision: lead-option, with: {lead-option: require}}]
      - id: opening-lead.forbid
        when: {opening-lead-option: forbid}
        then: [opening-lead-refused, {decision: lead-option, with: {lead-option: forbid}}]
      - id: opening-lead.leave
        when: {opening-lead-option: leave}
        then: [opening-lead-refused, {decision: lead-option, with: {lead-option: leave}}]
      - id: opening-lead.leave-restricted
        when: {opening-lead-option: leave, restriction-before-lead: yes, earlier-lead-restriction: on-partner}
        overrides: [opening-lead.leave]
        then: [opening-lead-refused, card-left-at-restricted-lead]

  opening-lead-option-with-penalty-card:
    title: Declarer's options when there is another penalty card
    ask: [opening-lead-option-with-penalty-card, card-after-lead, opening-second-card]
    rules:
      - id: opening-lead.spread-with-penalty-card
        when: {opening-lead-option-with-penalty-card: become-dummy}
        then: [declarer-becomes-dummy]
      - id: opening-lead.accept-with-penalty-card
        when: {opening-lead-option-with-penalty-card: accept}
        then: [opening-lead-accepted]
      - id: opening-lead.refuse-with-penalty-card
        when: {opening-lead-option-with-penalty-card: refuse}
        law: 54D
        say: The lead is refused. It is {partner}'s lead, but {declarer} has a choice to make first.
        then: [{decision: restriction-on-proper-leader, with: {partner-restriction: to-choose}}, major-penalty-card-partner-leads]
      - id: opening-lead.refuse-with-late-card
        when: {opening-lead-option-with-penalty-card: refuse, card-after-lead: yes, opening-second-card: after-remark}
        overrides: [opening-lead.refuse-with-penalty-card]
        then: [opening-lead-refused, both-defenders-lead-option]

  two-opening-leads-option:
    title: Declarer's options when both defenders have faced an opening lead
    ask: [two-opening-leads-option]
    rules:
      - id: opening-lead.spread-with-two-leads
        when: {two-opening-leads-option: become-dummy}
        then: [declarer-becomes-dummy]
      - id: opening-lead.accept-first-of-two
        when: {two-opening-leads-option: accept}
        then: [opening-lead-accepted]
      - id: opening-lead.refuse-first-of-two
        when: {two-opening-leads-option: refuse}
        law: 54D
        then: [second-lead-stands]

  declarer-becomes-dummy:
    title: Declarer and dummy change places
    rules:
      - id: opening-lead.becomes-dummy
        law: 54A
        say: The lead stands. {Declarer} puts the whole hand down as dummy, and {declarer}'s partner plays the contract.
        do: The contract is unchanged. The hand that is put down plays second to the trick.
        penalty: [{kind: lead-stands}, {kind: change-declarer}]
        # The new declarer sits on the offender's right, and must not be called "dummy".
        then: [{decision: cards-left-after-opening-lead, naming: {declarer: rho, dummy: lho}}]

  opening-lead-accepted:
    title: Declarer accepts the lead and plays the hand
    rules:
      - id: opening-lead.accepted
        law: [54B, 53A]
        say: The lead stands, with no penalty. Dummy goes down now.
        penalty: [{kind: lead-stands}]
        also:
          - {law: 54B1, say: "{Declarer} plays the second card from hand, not from dummy."}
          - {law: 54B2, do: "A card played from dummy first by mistake stays played, unless it is a revoke."}
        then: [cards-left-after-opening-lead]

  cards-left-after-opening-lead:
    title: Defenders' other cards once the opening lead stands
    ask: [card-after-lead, opening-second-card]
    rules:
      - id: opening-lead.no-second-lead
        then: [earlier-penalty-card-stays]
      - id: opening-lead.second-lead-penalized
        when: {card-after-lead: yes, opening-second-card: before-remark}
        overrides: [opening-lead.no-second-lead]
        then: [second-lead-penalized]
      - id: opening-lead.late-card-stays
        when: {card-after-lead: yes, opening-second-card: after-remark}
        overrides: [opening-lead.no-second-lead]
        then: [{decision: major-penalty-card-duties, as: later, naming: {offender: partner, partner: offender}}]

  opening-lead-refused:
    title: The opening lead is refused
    rules:
      - id: opening-lead.refused
        law: [54D, 50B]
        say: The lead is refused, and the card becomes a major penalty card. It is {partner}'s lead.
        penalty: [{kind: penalty-card, grade: major, whose: offender, card: new}]
        then: [{decision: restriction-on-proper-leader, with: {partner-restriction: to-choose}}]
