package app.lote.service.supplier;

import static java.util.Objects.requireNonNull;

import app.lote.model.supplier.Supplier;
import app.lote.service.job.OutputGuard;
import app.lote.sheet.export.TieSheet;
import app.lote.store.catalog.CatalogStore;
import app.lote.store.db.Database;
import app.lote.store.files.Disk;
import app.lote.store.supplier.OfferStore;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Texts;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.roaringbitmap.RoaringBitmap;

/** Writes a supplier's unmatched offers as a sheet in which a person fills in SKUs, and reads the ties out of such a sheet. */
public final class TieFiles {
    private static final Pattern WORKBOOK = Pattern.compile("(?i).*\\.(xlsx?|xlsm|f?ods)");

    private final Database database;
    private final OfferStore offers;

    /** {@code blank} is how many rows have a code and no SKU. */
    public record Read(Map<String, String> skusByCode, int blank) {}

    TieFiles(Database database) {
        this.database = database;
        this.offers = new OfferStore(database);
    }

    /** Returns how many offers it has. The file appears whole or not at all. */
    public int save(Supplier supplier, boolean ofIgnored, Path file, Texts texts) {
        requireCsv(file, "naming.file.only-csv");
        OutputGuard.require(file, database.folder(), null);
        RoaringBitmap numbers = offers.unmatched(supplier, ofIgnored);
        Disk.save(file, out -> {
            try (TieSheet.Writer sheet = new TieSheet.Writer(out, texts)) {
                offers.forEach(supplier.ruled(), numbers, sheet::write);
            }
        });
        return numbers.getCardinality();
    }

    /** Refuses a file that ties nothing, or that leaves open what it means. */
    public Read read(Supplier supplier, Path file) {
        Map<String, TieSheet.Row> ties = new LinkedHashMap<>();
        int blank = 0;
        for (TieSheet.Row row : withoutHeader(supplier, rowsOf(file))) {
            if (row.code().isEmpty()) {
                throw Failure.of(Reason.BAD_FILE, "naming.file.no-code", row.number(), row.sku());
            }
            TieSheet.Row earlier = row.sku().isEmpty() ? null : ties.putIfAbsent(row.code(), row);
            if (earlier != null && !earlier.sku().equals(row.sku())) {
                throw Failure.of(Reason.BAD_FILE, "naming.file.twice", earlier.number(), row.number(), row.code());
            }
            blank += row.sku().isEmpty() ? 1 : 0;
        }
        if (ties.isEmpty()) {
            throw Failure.of(Reason.BAD_FILE, "naming.file.empty", file);
        }
        Map<String, String> skus = new LinkedHashMap<>();
        ties.forEach((code, row) -> skus.put(code, row.sku()));
        return new Read(skus, blank);
    }

    /** Refuses a workbook's name with that message, since a spreadsheet program would not open CSV under it. */
    static void requireCsv(Path file, String refusal) {
        if (WORKBOOK.matcher(file.toString()).matches()) {
            throw Failure.of(Reason.INVALID, refusal, file);
        }
    }

    private static List<TieSheet.Row> rowsOf(Path file) {
        try {
            return TieSheet.read(file);
        } catch (UncheckedIOException e) {
            throw Disk.cannotRead(file, requireNonNull(e.getCause()));
        }
    }

    /** The first row is a header, whatever its words, unless it names one of the offers or one of the products. */
    private List<TieSheet.Row> withoutHeader(Supplier supplier, List<TieSheet.Row> rows) {
        if (rows.isEmpty()) {
            return rows;
        }
        TieSheet.Row first = rows.get(0);
        boolean isTie = offers.hasCode(supplier.id(), first.code())
                || new CatalogStore(database)
                        .find(supplier.catalog().name(), first.sku())
                        .isPresent();
        return isTie ? rows : rows.subList(1, rows.size());
    }
}
