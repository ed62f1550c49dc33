cite-as: none

provisions:
  WB 8.70.3:
    title: A claim after a revoke
    text: >-
      When a claim is disputed on a board with a revoke or other infraction, the offenders lose the benefit of any doubt,
      whoever claimed. Law 84D outranks Law 70A.

decisions:
  claim-after-established-revoke:
    ask: [other-revoke, other-revoke-kind]
    rules:
      - id: contested-claim.doubt-against-revoker
        overrides: contested-claim.revoke-established
        when: [{other-revoke: no}, {other-revoke: yes, other-revoke-kind: [same-suit, other-suit, partner]}]
        law: [WB 8.70.3, 84D]
        say: In the claim, doubtful points go against the side that revoked.
        then: claim-against-revoker

  claim-against-revoker:
    title: Settling a claim with doubt against the revoker
    rules:
      - id: contested-claim.stands-against-revoker
        when: {claim-holds-after-revoke: yes}
        law: WB 8.70.3
        verdict: same
        say: The claim stands.
        penalty: {kind: settle-claim, outcome: stands}
      - id: contested-claim.changed-against-revoker
        when: {claim-holds-after-revoke: no}
        law: WB 8.70.3
        verdict: The claim does not stand. The remaining tricks are shared with doubt against {offenders}, who revoked.
        do: Share the tricks by the normal line that is worst for the side that revoked.
        penalty: {kind: settle-claim, outcome: changed}
        then: claim-never-weighted

rules:
  - id: contested-claim.revoke-established
    add-lines:
      - law: WB 8.70.3
        authority: Our reading of WB 8.70.3
        more: The EBU puts doubt against the offenders, but is silent when both sides revoked. We keep to the usual rule for claims.
  - id: contested-claim.procedure
    add-lines:
      - law: [WB 8.70.3, 84D]
        more: >-
          Ask whether the claimer's opponents broke a law on this board. If only they did, doubtful points go against them,
          not the claimer.
  - id: revoke-correction.declarer-before-claim
    also:
      - law: [62C1, 62C2]
        say: "{Non-offenders} may each change any card played since. {Declarer} may then change the one played straight after it."
      - law: [WB 8.70.3, 84D]
        say: I will now settle the claim. Doubtful points go against {offenders}, who revoked.
