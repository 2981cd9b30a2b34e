package app.lote.service.supplier;

import app.lote.model.job.JobStatus;
import app.lote.testing.BankServer;
import app.lote.testing.LoteFixture;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.TemporalAdjusters;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.RegisterExtension;

/** It is Monday afternoon at both banks, and the dollar costs 5 reais. A hat costs "norte" 2 dollars. */
abstract class FollowedBankCase {
    @RegisterExtension
    final SupplierFixture owner = new SupplierFixture();

    final LoteFixture lote = owner.lote;

    @RegisterExtension
    final BankServer bank = new BankServer(lote);

    @BeforeEach
    void onMonday() {
        Instant now = lote.clock.instant();
        LocalDate monday = LocalDate.ofInstant(now, ZoneOffset.UTC).with(TemporalAdjusters.next(DayOfWeek.MONDAY));
        lote.clock.advance(Duration.between(now, monday.atTime(18, 0).toInstant(ZoneOffset.UTC)));
        bank.closesAt("5.0000");
    }

    void follow(String rule) {
        owner.expect(0, "suppliers edit norte --currency USD --exchange USD=" + rule);
        owner.send("norte", "HAT,2,9");
    }

    List<JobStatus> nextDayClosesAt(String sale) {
        lote.clock.advance(Duration.ofDays(1));
        bank.closesAt(sale);
        return runDue();
    }

    List<JobStatus> runDue() {
        return lote.services().rates().queueDue().stream()
                .map(job -> lote.end(job.id()))
                .toList();
    }

    List<String> warnings() {
        return lote.services().warnings().stream()
                .map(warning -> warning.message().code())
                .toList();
    }
}
