package app.lote.service.sample;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import app.lote.model.supplier.PriceFormula;
import app.lote.model.supplier.StockLimits;
import app.lote.model.supplier.SupplierRules;
import app.lote.support.Keyed;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.time.LocalDate;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.csv.CSVRecord;

/**
 * The demo's made-up suppliers, by how often they send a list. Their offers are in {@code demo-offers.csv}, where the costs
 * "11=15.20 8=15.90 0=" say: listed eleven weeks ago at 15.20, raised eight weeks ago, and dropped this week.
 */
enum DemoSupplier implements Keyed {
    MONTHLY("Casa Barro", "casa-barro", 4, 2, 70, SupplierRules.Match.SKU, "Ref", "Produto", "Custo", "Estoque"),
    FORTNIGHTLY(
            "Torrefação Serra Alta",
            "serra-alta",
            2,
            1,
            65,
            SupplierRules.Match.BARCODE,
            "Cód.",
            "EAN",
            "Produto",
            "Custo",
            "Estoque"),
    WEEKLY(
            "Distribuidora Modelo",
            "modelo",
            1,
            0,
            60,
            SupplierRules.Match.BARCODE,
            "Código",
            "EAN",
            "Descrição",
            "Custo",
            "Estoque");

    private static final CSVFormat LIST =
            CSVFormat.DEFAULT.builder().setDelimiter(';').get();

    private final String title;
    private final String fileStem;
    private final int everyWeeks;
    private final int latestWeeksAgo;
    private final int markup;
    private final SupplierRules.Match match;
    private final String headers;

    DemoSupplier(
            String title,
            String fileStem,
            int everyWeeks,
            int latestWeeksAgo,
            int markup,
            SupplierRules.Match match,
            String... headers) {
        this.title = title;
        this.fileStem = fileStem;
        this.everyWeeks = everyWeeks;
        this.latestWeeksAgo = latestWeeksAgo;
        this.markup = markup;
        this.match = match;
        this.headers = String.join(";", headers);
    }

    String title() {
        return title;
    }

    int everyWeeks() {
        return everyWeeks;
    }

    String fileName(LocalDate day) {
        return fileStem + "-" + day + ".csv";
    }

    boolean sendsList(int weeksAgo) {
        return weeksAgo >= latestWeeksAgo && (weeksAgo - latestWeeksAgo) % everyWeeks == 0;
    }

    SupplierRules rules() {
        return new SupplierRules(
                match,
                SupplierRules.NewRows.SKIP,
                SupplierRules.StockOwner.SUPPLIER,
                StockLimits.NONE,
                SupplierRules.Missing.WITHDRAW,
                PriceFormula.of(BigDecimal.valueOf(markup), new BigDecimal("0.90")),
                SupplierRules.DEFAULT.maxChange(),
                SupplierRules.Standing.ACTIVE,
                null);
    }

    /** The file that it sent in that week. */
    byte[] list(int weeksAgo) {
        StringBuilder file = new StringBuilder(headers).append(LIST.getRecordSeparator());
        try (Reader offers = new InputStreamReader(
                        requireNonNull(DemoSupplier.class.getResourceAsStream("demo-offers.csv")), UTF_8);
                CSVPrinter rows = LIST.print(file)) {
            for (CSVRecord offer : CSVFormat.DEFAULT.builder().setHeader().get().parse(offers)) {
                String cost = costOf(offer, weeksAgo);
                if (offer.get("supplier").equals(key()) && !cost.isEmpty()) {
                    rows.print(offer.get("code"));
                    if (match == SupplierRules.Match.BARCODE) {
                        rows.print(offer.get("barcode"));
                    }
                    rows.printRecord(offer.get("name"), cost.replace('.', ','), stockOf(offer, weeksAgo));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return file.toString().getBytes(UTF_8);
    }

    /** Empty if it was not listed then. */
    private static String costOf(CSVRecord offer, int weeksAgo) {
        String cost = "";
        for (String step : offer.get("costs").split(" ", -1)) {
            int mark = step.indexOf('=');
            if (Integer.parseInt(step.substring(0, mark)) >= weeksAgo) {
                cost = step.substring(mark + 1);
            }
        }
        return cost;
    }

    /** The file has today's stock. It was six higher for every fourth week back, in another week for each offer. */
    private static int stockOf(CSVRecord offer, int weeksAgo) {
        return Integer.parseInt(offer.get("stock")) + 6 * ((weeksAgo + (int) offer.getRecordNumber() % 4) / 4);
    }
}
