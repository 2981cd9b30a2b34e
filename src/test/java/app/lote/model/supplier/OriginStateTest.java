package app.lote.model.supplier;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.store.db.StoredJson;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class OriginStateTest {
    private static final OriginState DAILY = changedOn(changedOn(changedOn(OriginState.NONE, 0), 1), 2);

    @Test
    void aDismissedWarningComesBackIfTheListStaysTheSameForAsLongAgain() {
        assertThat(DAILY.staleSince(day(7))).contains(day(2));

        OriginState dismissed = DAILY.dismissedAt(day(7));

        assertThat(dismissed.staleSince(day(11))).isEmpty();
        assertThat(dismissed.withoutVersion().staleSince(day(11))).isEmpty();
        assertThat(dismissed.staleSince(day(12))).contains(day(2));
    }

    @Test
    void aChangeStartsTheWaitAgainAfterADismissal() {
        OriginState changed = changedOn(DAILY.dismissedAt(day(7)), 9);

        assertThat(changed.staleSince(day(13))).isEmpty();
        assertThat(changed.staleSince(day(14))).contains(day(9));
    }

    @Test
    void aStateThatWasStoredWithNoDismissalStillWarns() {
        OriginState stored = StoredJson.read("{\"fingerprint\":\"a\",\"changes\":[0]}", OriginState.class);

        assertThat(stored.staleSince(day(36))).contains(day(0));
    }

    private static OriginState changedOn(OriginState state, int day) {
        return state.changedAt(day(day), "list " + day, null, null);
    }

    private static Instant day(int number) {
        return Instant.EPOCH.plus(Duration.ofDays(number));
    }
}
