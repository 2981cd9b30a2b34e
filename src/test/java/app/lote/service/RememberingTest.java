package app.lote.service;

import static app.lote.testing.LoteFixture.PLAIN;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.lote.model.catalog.Field;
import app.lote.model.importing.ImportOptions;
import app.lote.model.importing.SaveOptions;
import app.lote.model.job.JobStatus;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.supplier.SupplierChoice;
import app.lote.queue.Caller;
import app.lote.service.job.Imports;
import app.lote.testing.LoteFixture;
import java.io.ByteArrayInputStream;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class RememberingTest {
    private static final List<String> HEADERS = List.of("sku", "price", "other");
    private static final ImportOptions OTHER_AS_PRICE =
            PLAIN.with(ReadOptions.AUTOMATIC.withColumn(Field.PRICE, List.of("other")));

    @RegisterExtension
    final LoteFixture lote = new LoteFixture();

    private static String sheet(String sku, int price, int other) {
        return "sku,price,other\n" + sku + "," + price + "," + other + "\n";
    }

    private JobStatus through(Caller caller, String text, ImportOptions options) {
        return lote.end(lote.services()
                .imports()
                .file(lote.file(text), options, SupplierChoice.UNSTATED, Duration.ZERO, caller)
                .id());
    }

    @Test
    void applyReadsAsItsDryRunDidWhateverWasLearntSince() {
        long dry = lote.run(sheet("A", 10, 4), PLAIN.with(new SaveOptions(200, true, null)))
                .id();
        lote.run(sheet("B", 20, 8), OTHER_AS_PRICE);

        lote.end(lote.services().submitter().apply(dry, Caller.WINDOW).id());

        assertThat(lote.priceList()).isEqualTo("A=10 B=8");
    }

    @Test
    void anUndoForgetsWhatItsImportTaught() {
        lote.run(sheet("A", 10, 4), PLAIN.with(SaveOptions.DEFAULT.withLimit(BigDecimal.TEN)));
        long wrong = lote.run(sheet("B", 20, 8), OTHER_AS_PRICE).id();
        assertThat(lote.services().imports().previews().rememberedLimit("main", HEADERS))
                .isEmpty();

        lote.undo(wrong);

        assertThat(lote.services().imports().previews().rememberedLimit("main", HEADERS))
                .contains(BigDecimal.TEN);
        lote.run(sheet("B", 20, 8));
        assertThat(lote.priceList()).isEqualTo("A=10 B=20");
    }

    @Test
    void whatArrivesByItselfGetsTheRememberedLimitButACommandOnlyItsOwn() {
        lote.run(sheet("A", 10, 4), PLAIN.with(SaveOptions.DEFAULT.withLimit(BigDecimal.TEN)));

        assertThat(through(Caller.FOLDER, sheet("A", 100, 4), PLAIN).counts().held())
                .isOne();
        assertThat(through(new Caller(Caller.Door.TERMINAL, false, null, Map.of()), sheet("A", 50, 4), PLAIN)
                        .counts()
                        .held())
                .isZero();
        assertThat(lote.services().imports().previews().rememberedLimit("main", HEADERS))
                .contains(BigDecimal.TEN);
    }

    @Test
    void anIdempotencyKeyFitsOnlyItsOwnRequestEvenAfterPruning() {
        Caller api = new Caller(Caller.Door.API, false, "june", Map.of());
        BiFunction<String, ImportOptions, Long> upload = (text, options) -> lote.services()
                .imports()
                .upload(
                        "a.csv",
                        new ByteArrayInputStream(text.getBytes(UTF_8)),
                        new Imports.Order(options, SupplierChoice.UNSTATED, Duration.ZERO),
                        api)
                .id();
        lote.end(upload.apply("sku,price\nA,1\n", PLAIN));
        lote.tidyAfterDays(100, 2);
        assertThat(lote.jobs().status(1).whyNoDetails()).isPresent();

        assertThat(upload.apply("sku,price\nA,1\n", PLAIN)).isOne();
        assertThatThrownBy(() -> upload.apply("sku,price\nA,2\n", PLAIN)).hasMessageContaining("new key");
        assertThatThrownBy(() -> upload.apply("sku,price\nA,1\n", PLAIN.inCatalog("outlet")))
                .hasMessageContaining("new key");
    }
}
