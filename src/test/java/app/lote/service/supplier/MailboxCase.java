package app.lote.service.supplier;

import app.lote.model.job.JobStatus;
import app.lote.testing.LoteFixture;
import app.lote.testing.origin.Letter;
import app.lote.testing.origin.MailServer;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The lists of "norte" come by e-mail. */
abstract class MailboxCase {
    static final String SENDER = "vendas@norte.test";

    @RegisterExtension
    final SupplierFixture owner = new SupplierFixture();

    final LoteFixture lote = owner.lote;
    final MailServer server = new MailServer();

    @BeforeEach
    void connect() {
        server.connect(lote);
        owner.run("suppliers edit norte --retries 0 --every 1 --mail-from " + SENDER);
    }

    @AfterEach
    void stop() {
        server.close();
    }

    static String listing(int cost) {
        return "Code,Cost,Stock\nHAT," + cost + ",5\nCAP,10,5\n";
    }

    Instant daysAgo(int days) {
        return lote.clock.instant().minus(Duration.ofDays(days));
    }

    Letter list(int cost, int daysAgo) {
        return Letter.vouched(SENDER, "Tabela", daysAgo(daysAgo)).attach("precos " + cost + ".csv", listing(cost));
    }

    Letter forged(int cost) {
        return new Letter(SENDER, "Tabela", daysAgo(0)).attach("precos " + cost + ".csv", listing(cost));
    }

    /** An hour from now. */
    void arrives(Letter letter) {
        lote.clock.advance(Duration.ofHours(1));
        server.deliver(letter, lote.clock.instant());
    }

    void hasHadAList() {
        arrives(list(10, 0));
        owner.expect(0, "refresh norte");
    }

    List<String> taken() {
        return lote.jobs().all().stream()
                .filter(job -> job.isImport() && job.importSpec().source().mail() != null)
                .map(job -> job.file().name())
                .toList();
    }

    List<JobStatus> attention() {
        return lote.jobs().recent(1).stream().filter(JobStatus::needsAttention).toList();
    }
}
