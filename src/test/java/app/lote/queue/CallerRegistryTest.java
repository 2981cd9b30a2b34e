package app.lote.queue;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.job.JobStatus;
import app.lote.support.ChangeNotifier;
import app.lote.testing.LoteFixture;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class CallerRegistryTest {
    @RegisterExtension
    final LoteFixture lote = new LoteFixture();

    @Test
    void aVariableIsKeptOnlyWhileAJobNeedsIt() {
        JobStatus job = lote.run("sku,price\nA,1\n");
        CallerRegistry callers = new CallerRegistry(Map.of(), Set.of("HOOK_SECRET"), new ChangeNotifier());

        callers.on(
                new Caller(Caller.Door.TERMINAL, true, null, Map.of("HOOK_SECRET", "a", "BANK_PASSWORD", "b")),
                () -> job);

        assertThat(callers.environmentOf(job.id())).containsOnlyKeys("HOOK_SECRET");
        callers.keepOnly(Set::of);
        assertThat(callers.environmentOf(job.id())).isEmpty();
    }
}
