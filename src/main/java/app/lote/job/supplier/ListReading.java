package app.lote.job.supplier;

import app.lote.model.importing.ListPlan;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.sheet.ListContext;
import app.lote.model.sheet.ListTerm;
import app.lote.model.sheet.TypedChoices;
import app.lote.model.supplier.ListShape;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierRules;
import app.lote.sheet.Sheets;
import app.lote.sheet.survey.SurveyResult;
import app.lote.store.db.Database;
import app.lote.store.job.RememberedAnswers;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Map;
import java.util.Set;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How a supplier's file is to be read, from what the user has chosen for it and what its list remembers. */
final class ListReading {
    private final Database database;
    private final Supplier supplier;
    private final Path file;
    private final ImportSpec spec;
    private final ListPlanner.Result planned;

    /** The supplier need not be saved. */
    ListReading(Database database, Supplier supplier, Path file, ImportSpec spec) {
        this.database = database;
        this.supplier = supplier;
        this.file = file;
        this.spec = spec;
        this.planned =
                new ListPlanner(database, supplier, file, spec).plan(spec.file().version());
    }

    ListPlan plan() {
        return planned.plan();
    }

    /** The headers of the columns that fed the list last time and are gone, by the name of what each fed. */
    Map<String, String> goneColumns() {
        return planned.gone();
    }

    /** @param rowsSeen null to look only at the file's start */
    SurveyResult survey(Instant now, @Nullable LongConsumer rowsSeen) {
        return Sheets.surveyList(
                file,
                plan().reading(),
                spec.options().pricing().use(),
                new RememberedAnswers(database).answersIn(supplier.ref().offersCatalog()),
                context(LocalDate.ofInstant(now, ZoneId.systemDefault())),
                rowsSeen);
    }

    private ListContext context(LocalDate today) {
        ListShape earlier = planned.earlier();
        Set<String> answered = TypedChoices.namesDecided(spec.options().reading(), planned.headers());
        Set<String> newHeaders = planned.headers().stream()
                .filter(header -> earlier != null && !ListShape.names(earlier.headers(), header))
                .collect(Collectors.toSet());
        Set<ListTerm> cleared = ListTerm.ALL.stream()
                .filter(term -> isTurnedOff(term, answered))
                .collect(Collectors.toSet());
        Set<ListTerm> fromOtherLists = ListTerm.ALL.stream()
                .filter(term -> otherLists().anyMatch(shape -> shape.fed().containsKey(term.key())))
                .collect(Collectors.toSet());
        return new ListContext(
                stockUse(),
                earlier == null || earlier.newWords() == null,
                cleared,
                fromOtherLists,
                newHeaders,
                answered,
                today);
    }

    /** Whether the user has turned off a term that the list used to give. One that merely lacks the column says nothing of it. */
    private boolean isTurnedOff(ListTerm term, Set<String> answered) {
        String fed = planned.earlier() == null ? null : planned.earlier().fed().get(term.key());
        return term.isStored()
                && fed != null
                && plan().reading().terms().declines(term)
                && (!answered.contains(term.key()) || ListShape.names(planned.headers(), fed));
    }

    private ListContext.StockUse stockUse() {
        if (supplier.rules().stock() == SupplierRules.StockOwner.OWN) {
            return ListContext.StockUse.UNSOLD;
        }
        return otherLists().anyMatch(ListShape::givesStock)
                ? ListContext.StockUse.FROM_ANOTHER_LIST
                : ListContext.StockUse.NEEDED;
    }

    /** As the latest file of each was read. */
    private Stream<ListShape> otherLists() {
        return supplier.lists().stream()
                .filter(list -> list.number() != plan().list())
                .flatMap(list -> list.shapes().stream().limit(1));
    }
}
