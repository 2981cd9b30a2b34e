package app.lote.sheet.export;

import app.lote.model.sheet.ReadOptions;
import app.lote.model.supplier.Offer;
import app.lote.sheet.format.Grid;
import app.lote.sheet.format.RawRow;
import app.lote.sheet.format.ReadFailures;
import app.lote.sheet.format.ReadHeartbeat;
import app.lote.sheet.source.GridSource;
import app.lote.sheet.value.TextGuard;
import app.lote.text.Message;
import app.lote.text.Texts;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A sheet of ties: a supplier's code in the first column, and the shop's SKU in the second. Any others are for the reader's eyes. */
public final class TieSheet {
    /** Either text may be empty. */
    public record Row(int number, String code, String sku) {}

    private TieSheet() {}

    /** The rows of its first visible tab, with any header. A fault of the disk is an {@link java.io.UncheckedIOException}. */
    public static List<Row> read(Path file) {
        ReadHeartbeat heartbeat = ReadHeartbeat.silent();
        try (Grid grid = GridSource.detect(file, ReadOptions.AUTOMATIC, Long.MAX_VALUE, heartbeat)
                .open(heartbeat)) {
            Grid.Tab tab = grid.nextSheet();
            while (tab != null && !tab.visible()) {
                tab = grid.nextSheet();
            }
            List<Row> rows = new ArrayList<>();
            for (RawRow row = tab == null ? null : grid.nextRow(); row != null; row = grid.nextRow()) {
                if (!row.at(0).isBlank() || !row.at(1).isBlank()) {
                    rows.add(new Row(row.number(), row.at(0).value(), row.at(1).value()));
                }
            }
            grid.verify();
            return rows;
        } catch (IOException e) {
            throw ReadFailures.translate(e);
        }
    }

    /** Writes one as CSV, with the second column left to fill in. */
    public static final class Writer implements AutoCloseable {
        private final CsvOutput csv;
        private final Texts texts;

        public Writer(OutputStream out, Texts texts) {
            this.csv = new CsvOutput(out, CsvOutput.decimalIn(texts.locale()));
            this.texts = texts;
            csv.row(List.of(texts.get("naming.file.headers").split("\\|", -1)));
        }

        public void write(Offer offer) {
            Message cost = offer.listedCost();
            csv.row(List.of(
                    TextGuard.forCode(offer.code()),
                    "",
                    guarded(offer.listed().name()),
                    guarded(offer.listed().barcode()),
                    cost == null ? "" : texts.get(cost)));
        }

        @Override
        public void close() {
            csv.flush();
        }

        private static String guarded(@Nullable String text) {
            return text == null ? "" : TextGuard.againstFormulasAndNumbers(text);
        }
    }
}
