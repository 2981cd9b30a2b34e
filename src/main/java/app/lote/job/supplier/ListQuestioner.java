package app.lote.job.supplier;

import app.lote.model.change.ProductState;
import app.lote.model.importing.ListPlan;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.sheet.Doubt;
import app.lote.model.supplier.ListForecast;
import app.lote.model.supplier.ListQuestion;
import app.lote.model.supplier.Offer;
import app.lote.model.supplier.Supplier;
import app.lote.sheet.row.FilledRow;
import app.lote.sheet.survey.SurveyResult;
import app.lote.store.catalog.CatalogStore;
import app.lote.store.db.Database;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Turns the doubts that only a supplier's list raises into questions, with each answer worked out on real rows. */
record ListQuestioner(Database database, Supplier supplier, SurveyResult survey, ListPlan plan) {
    private static final int UNMATCHED_SAMPLES = 500;

    static Map<Integer, List<Doubt>> doubtsByTable(SurveyResult survey) {
        return survey.doubts().stream()
                .filter(doubt -> doubt.kind().isOfList())
                .collect(Collectors.groupingBy(Doubt::table, TreeMap::new, Collectors.toList()));
    }

    /** For the import with that spec. It reads nothing if there are no such doubts. */
    List<ListQuestion> questions(Path file, ImportSpec spec) {
        if (doubtsByTable(survey).isEmpty()) {
            return List.of();
        }
        ListStart start = ListStart.read(file, survey, spec.options().pricing().use());
        ImportSpec planned = spec.with(survey.layout()).with(spec.source().with(plan));
        return questions(start, ListOutcome.of(database, supplier, planned, start.rows()));
    }

    List<ListQuestion> questions(ListStart start, ListOutcome tried) {
        List<ListQuestion> questions = new ArrayList<>();
        doubtsByTable(survey).forEach((table, doubts) -> {
            String currency = new CatalogStore(database)
                    .currencyOf(supplier.catalog().name())
                    .code();
            SampleRows samples = new SampleRows(supplier.ruled(), currency, samples(start.cellsOf(table), tried));
            questions.addAll(new WorkedAnswers(survey.layout(), doubts, plan.reading(), samples).questions());
        });
        return questions;
    }

    /** Those of the rows that match a product, and some that do not. */
    private static List<SampleRows.Sample> samples(List<FilledRow> rows, ListOutcome tried) {
        Map<String, ListForecast.Line> byCode = new HashMap<>();
        tried.lines().forEach(line -> byCode.put(line.offer().code(), line));
        List<SampleRows.Sample> samples = new ArrayList<>();
        for (FilledRow row : rows) {
            String code = row.columns().code(row.row()).value();
            ListForecast.Line line = byCode.get(code);
            ProductState present = line != null && line.before().exists() ? line.before() : ProductState.absent(code);
            if (present.exists() || samples.size() < UNMATCHED_SAMPLES) {
                samples.add(new SampleRows.Sample(
                        row.row(),
                        present,
                        line == null ? Offer.Terms.NONE : line.offer().terms()));
            }
        }
        return samples;
    }
}
