# Law 29 at work. What a refusal leads to depends on the call and the turn, so each has its own question.

facts:
  rho-turn-pass-option:
    ask: "{Lho} has two options, and must choose without help from partner."
    by: lho
    law: [29A, 10C1, 10C2]
    choices:
      accept:
        label: Accept the pass
        means: "{Lho} accepts the pass"
        law: [29A, 17D3]
        consequence: >-
          You may accept the pass and call over it, with no penalty. But passes cannot shut your partner out. If they
          would end the auction, they are cancelled from this one on, and the turn goes back to your partner.
      refuse:
        label: Do not accept it
        means: "{Lho} does not accept the pass"
        law: [29B, 30A]
        consequence: >-
          You may refuse it. The pass is cancelled and your partner calls. {Offender} must then pass once, whatever your
          partner does. It brings no other penalty.
  early-pass-option:
    ask: "{Lho} has two options, and must choose without help from partner."
    by: lho
    law: [29A, 10C1, 10C2]
    choices:
      accept:
        label: Accept the pass
        means: "{Lho} accepts the pass"
        law: [29A, 17D3]
        consequence: >-
          You may accept the pass and call over it, with no penalty. If three passes would then shut out a player who
          was skipped, the turn goes back to that player.
      refuse:
        label: Do not accept it
        means: "{Lho} does not accept the pass"
        law: [29B, 30B1]
        consequence: >-
          You may refuse it. The pass is cancelled and the right player calls. {Partner} must ignore the pass.
          {Offender} then calls afresh in turn. Unless I judge that it shows a hand that would have passed, {partner}
          must pass once. If that pair then defends, your side may forbid one suit at that player's first lead.
  rho-turn-call-option:
    ask: "{Lho} has two options, and must choose without help from partner."
    by: lho
    law: [29A, 10C1, 10C2]
    choices:
      accept:
        label: Accept the call
        means: "{Lho} accepts the call out of turn"
        law: 29A
        consequence: You may accept the call and call over it, with no penalty. Your partner misses this turn.
      refuse:
        label: Do not accept it
        means: "{Lho} does not accept the call out of turn"
        law: [29B, 31A, 32A]
        consequence: >-
          You may refuse it. The call is cancelled and your partner calls. If your partner passes, {offender} must
          repeat the call, with no penalty. Otherwise {offender} calls afresh. Unless I judge that call comparable
          (much the same, more precise, or doing the same job), {partner} must pass once. If that pair then defends,
          your side may forbid one suit at that player's first lead.
  rho-turn-insufficient-option:
    ask: "{Lho} has two options, and must choose without help from partner."
    by: lho
    law: [29A, 27A2, 10C1, 10C2]
    choices:
      accept:
        label: Accept the bid
        means: "{Lho} accepts the insufficient bid out of turn"
        law: [29A, 27A1]
        consequence: You may accept the bid and call over it as if it were legal, with no penalty. Your partner misses this turn.
      refuse:
        label: Do not accept it
        means: "{Lho} does not accept the insufficient bid out of turn"
        law: [29B, 31A]
        consequence: >-
          You may refuse it. The bid is cancelled and your partner calls. If your partner passes, {offender} must repeat
          the bid, and as it is too low, you choose again. Otherwise {offender} calls afresh. Unless I judge that call
          comparable (much the same, more precise, or doing the same job), {partner} must pass once. If that pair then
          defends, your side may forbid one suit at that player's first lead.
  early-call-option:
    ask: "{Lho} has two options, and must choose without help from partner."
    by: lho
    law: [29A, 10C1, 10C2]
    choices:
      accept:
        label: Accept the call
        means: "{Lho} accepts the call out of turn"
        law: 29A
        consequence: You may accept the call and call over it, with no penalty. The auction goes on from you.
      refuse:
        label: Do not accept it
        means: "{Lho} does not accept the call out of turn"
        law: [29B, 31B, 32B]
        consequence: >-
          You may refuse it. The call is cancelled and the turn goes back. {Partner} must ignore the cancelled call.
          {Offender} then calls afresh in turn. Unless I judge that call comparable (much the same, more precise, or doing
          the same job), {partner} must pass once. If that pair then defends, your side may forbid one suit at that
          player's first lead.
  call-after-partner:
    ask: Has an opponent called since {partner} did?
    law: [29A, 11A]
    choices:
      nobody: {label: "No", means: "No opponent has called since {partner} did"}
      rho: {label: "Yes, first the one on the offender's right", means: "{Rho} called after {partner}"}
      lho: {label: "Yes, first the one on the offender's left", means: "{Lho} called after {partner}"}
  partner-called-option:
    ask: "{Lho} has two options, and must choose without help from partner."
    by: lho
    law: [29A, 10C1, 10C2]
    choices:
      accept:
        label: Accept the first call
        means: "{Lho} accepts the call out of turn"
        law: 29A
        consequence: >-
          You may accept {offender}'s call, with no penalty. The call by {partner} is then out of turn, and you get a
          choice about that too.
      refuse:
        label: Do not accept it
        means: "{Lho} does not accept the call out of turn"
        law: 29B
        consequence: >-
          You may refuse it. The call by {partner} stands, and your partner calls next. {Offender} then calls afresh in
          turn. Unless I judge that call comparable (much the same, more precise, or doing the same job), {partner} must
          pass once. If that pair then defends, your side may forbid one suit at that player's first lead.

decisions:
  rotation-option:
    title: Which choice the next player is offered
    ask: [rotation-call, rotation-turn, rotation-pass-artificial, rotation-bid-insufficient]
    rules:
      - id: rotation-option.pass-at-rho-turn
        when: {rotation-turn: rho, rotation-call: pass, rotation-pass-artificial: no}
        overrides: [rotation-option.call-at-rho-turn, rotation-option.early-pass]
        then: [rho-turn-pass-option]
      - id: rotation-option.insufficient-at-rho-turn
        when: {rotation-turn: rho, rotation-call: bid, rotation-bid-insufficient: yes}
        overrides: [rotation-option.call-at-rho-turn]
        then: [rho-turn-insufficient-option]
      - id: rotation-option.call-at-rho-turn
        when: {rotation-turn: rho}
        overrides: [rotation-option.early-call]
        then: [rho-turn-call-option]
      - id: rotation-option.early-pass
        when: {rotation-call: pass, rotation-pass-artificial: no}
        overrides: [rotation-option.early-call]
        then: [early-pass-option]
      - id: rotation-option.early-call
        then: [early-call-option]

  rho-turn-pass-option:
    title: The choice over a pass at the right-hand opponent's turn
    ask: [rho-turn-pass-option]
    rules:
      - {id: rho-turn-pass.accepted, when: {rho-turn-pass-option: accept}, law: 29A, then: [rotation-accepted]}
      - id: rho-turn-pass.refused
        when: {rho-turn-pass-option: refuse}
        then: [rotation-cancelled, offender-passes-again]

  early-pass-option:
    title: The choice over a pass at partner's or the dealer's turn
    ask: [early-pass-option]
    rules:
      - {id: early-pass.accepted, when: {early-pass-option: accept}, law: 29A, then: [rotation-accepted]}
      - id: early-pass.refused
        when: {early-pass-option: refuse}
        then: [rotation-cancelled, early-call-cancelled]

  rho-turn-call-option:
    title: The choice over any other call at the right-hand opponent's turn
    ask: [rho-turn-call-option]
    rules:
      - {id: rho-turn-call.accepted, when: {rho-turn-call-option: accept}, law: 29A, then: [rotation-accepted]}
      - id: rho-turn-call.refused
        when: {rho-turn-call-option: refuse}
        then: [rotation-cancelled, rho-turn-call-cancelled]

  rho-turn-insufficient-option:
    title: The choice over an insufficient bid at the right-hand opponent's turn
    ask: [rho-turn-insufficient-option]
    rules:
      - id: rho-turn-insufficient.accepted
        when: {rho-turn-insufficient-option: accept}
        law: [29A, 27A1]
        then: [rotation-accepted]
      - id: rho-turn-insufficient.refused
        when: {rho-turn-insufficient-option: refuse}
        then: [rotation-cancelled, rho-turn-call-cancelled]

  early-call-option:
    title: The choice over any other call at partner's or the dealer's turn
    ask: [early-call-option]
    rules:
      - {id: early-call.accepted, when: {early-call-option: accept}, law: 29A, then: [rotation-accepted]}
      - id: early-call.refused
        when: {early-call-option: refuse}
        then: [rotation-cancelled, early-call-cancelled]

  rotation-option-after-partner:
    title: The choice when the offender's partner has since called in turn
    ask: [call-after-partner, partner-called-option]
    rules:
      - id: early-call.lho-called-after-partner
        when: {call-after-partner: lho}
        overrides: [early-call.accepted-after-partner, early-call.refused-after-partner]
        law: [29A, 16C2]
        authority: Our reading of Law 29A
        say: By calling, {lho} accepted the call out of turn, and it stands with no penalty.
        do: >-
          The Laws do not say what becomes of the call by {partner} in between. If {lho} was calling over that too, let
          it stand. If not, cancel it, and warn {offender} not to use it.
        penalty: [{kind: call-stands, whose: offender}]
      - id: early-call.rho-called-after-partner
        when: {call-after-partner: rho}
        overrides: [early-call.accepted-after-partner, early-call.refused-after-partner]
        law: [29B, 11A, 16C2]
        authority: Our reading of Laws 11A and 29
        say: >-
          The auction has gone on in its proper order, so it is too late to accept the call out of turn. That call is
          cancelled, and {partner} must not use anything learnt from it.
        penalty: [{kind: cancel-call, whose: offender}]
        then: [non-offenders-went-on, rotation-after-late-call]
      - id: early-call.accepted-after-partner
        when: {partner-called-option: accept}
        law: 29A
        authority: Our reading of Laws 28B and 29
        say: "{Offender}'s call is accepted and stands. That puts {partner} out of turn, and I will rule on that before anyone calls."
        penalty: [{kind: call-stands, whose: offender}]
        follow-ups:
          - when: Now, before {lho} calls
            say: I will rule on the call by {partner}.
            law: "29"
            irregularity: call-out-of-rotation
            facts: {rotation-turn: rho}
            naming: {offender: partner, partner: offender, lho: rho, rho: lho}
      - id: early-call.refused-after-partner
        when: {partner-called-option: refuse}
        law: 29B
        authority: Our reading of Laws 28B and 29
        say: "{Offender}'s call is cancelled. {Partner} called in turn and that stands, so {rho} calls next."
        penalty: [{kind: cancel-call, whose: offender}]
        also:
          - {law: [16C2, 16C3], say: "I will adjust the score if {partner} has used the cancelled call and that does harm."}
        then: [offender-calls-freely]

  rotation-after-late-call:
    title: The offender's call in turn, when the opponents went on before calling the director
    ask: [late-call-forfeits, play-over]
    rules:
      - id: rotation.rectification-lost
        when: [{late-call-forfeits: yes}, {play-over: yes}]
        law: [11A, 16C3]
        do: You may still adjust the score if {partner} used the cancelled call.
      - id: rotation.rectification-kept
        when: {late-call-forfeits: no, play-over: no}
        law: 29B
        then: [offender-calls-freely]

  rotation-accepted:
    title: A call out of rotation is accepted
    ask: [rotation-call, rotation-turn]
    rules:
      - id: rotation.accepted
        law: 29A
        say: "{Offender}'s call stands, and the auction goes on from there. There is no penalty."
        penalty: [{kind: call-stands, whose: offender}]
      - id: rotation.pass-accepted
        when: {rotation-call: pass, rotation-turn: [rho, partner]}
        overrides: [rotation.accepted]
        law: 29A
        say: "{Offender}'s pass stands, and the auction goes on from there. There is no penalty."
        penalty: [{kind: call-stands, whose: offender}]
        also:
          - law: [17D3, "34"]
            say: If passes end the bidding before a skipped player gets a turn, call me. The turn then goes back to that player.
        follow-ups:
          - when: Three passes after a call, this one among them, shut a player out
            say: Call me before anyone leads or puts the cards away.
            law: 17D3
            irregularity: call-out-of-rotation
            facts: {rotation-three-passes: yes, rotation-simultaneous: no}
            keep: [rotation-call, rotation-turn, rho-had-to-pass]

  rotation-cancelled:
    title: A call out of rotation is cancelled
    ask: [rotation-turn]
    rules:
      - id: rotation.back-to-rho
        when: {rotation-turn: rho}
        overrides: [rotation.back-to-lho]
        law: 29B
        say: "{Offender}'s call is cancelled. The turn goes back to {rho}."
        penalty: [{kind: cancel-call, whose: offender}]
      - id: rotation.back-to-partner
        when: {rotation-turn: partner}
        overrides: [rotation.back-to-lho]
        law: 29B
        say: "{Offender}'s call is cancelled. The turn goes back to {partner}."
        penalty: [{kind: cancel-call, whose: offender}]
      - id: rotation.back-to-lho
        law: 29B
        say: "{Offender}'s call is cancelled. The turn goes back to {lho}."
        penalty: [{kind: cancel-call, whose: offender}]
