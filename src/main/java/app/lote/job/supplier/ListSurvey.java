package app.lote.job.supplier;

import app.lote.model.importing.ListPlan;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.SheetRow;
import app.lote.model.sheet.Survey;
import app.lote.model.supplier.ListQuestion;
import app.lote.model.supplier.Supplier;
import app.lote.sheet.Sheets;
import app.lote.sheet.row.RowReader;
import app.lote.sheet.survey.SurveyResult;
import app.lote.store.catalog.CatalogCurrency;
import app.lote.store.catalog.CatalogStore;
import app.lote.store.db.Database;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Settles how a supplier's file is read, and asks in one round whatever has to be known before any of it is saved. */
public final class ListSurvey {
    private static final int ROWS_FOR_CURRENCY = 200;

    private final Database database;
    private final Supplier supplier;
    private final Path file;
    private final ImportSpec spec;
    private final ListReading reading;

    public ListSurvey(Database database, Supplier supplier, Path file, ImportSpec spec) {
        this.database = database;
        this.supplier = supplier;
        this.file = file;
        this.spec = spec;
        this.reading = new ListReading(database, supplier, file, spec);
    }

    public ListPlan plan() {
        return reading.plan();
    }

    /** Goes through the whole file once, and fails if that leaves questions. */
    public Survey require(Instant now, LongConsumer rowsSeen) {
        SurveyResult survey = reading.survey(now, rowsSeen);
        List<Message> questions = new ArrayList<>();
        Map<String, String> gone = reading.goneColumns();
        if (!gone.isEmpty()) {
            questions.add(whichColumnsAreGone(gone));
        }
        List<ListQuestion> worked = new ListQuestioner(database, supplier, survey, plan()).questions(file, spec);
        survey.doubts().stream()
                .filter(doubt -> !doubt.kind().isOfList())
                .forEach(doubt -> questions.add(doubt.message()));
        worked.forEach(question -> questions.add(QuestionWording.of(question)));
        Message currency = survey.isReadable() ? whichCurrency(survey.layout()) : null;
        if (currency != null) {
            questions.add(currency);
        }
        if (!questions.isEmpty()) {
            throw new Failure(
                    Reason.NEEDS_DECISION,
                    QuestionWording.withSuggestions(SurveyResult.inOneRound(questions), worked),
                    null);
        }
        return new Survey(survey.layout(), survey.rows(), survey.sample());
    }

    private static Message whichColumnsAreGone(Map<String, String> gone) {
        return Message.of(
                "supplier.column-gone",
                gone.size(),
                gone.values().stream().map(header -> "“" + header + "”").collect(Collectors.joining(", ")),
                gone.keySet().stream().map(name -> "--map " + name + "=…").collect(Collectors.joining(" ")));
    }

    /** Null unless its costs have a currency and the catalog's prices have none. */
    private @Nullable Message whichCurrency(Layout layout) {
        CatalogCurrency currency =
                new CatalogStore(database).currencyOf(supplier.catalog().name());
        if (currency.code() != null || !currency.needed()) {
            return null;
        }
        try (RowReader reader =
                Sheets.open(file, layout, spec.options().pricing().use())) {
            SheetRow row = reader.next();
            for (int read = 0; row != null && read < ROWS_FOR_CURRENCY; read++, row = reader.next()) {
                Message why = CostCurrency.faultOfRow(row.product(), null, supplier, currency);
                if (why != null) {
                    return why;
                }
            }
        }
        return null;
    }
}
