package app.lote.job.supplier;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.catalog.Field;
import app.lote.model.importing.ListPlan;
import app.lote.model.importing.ListSource;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.sheet.ColumnMap;
import app.lote.model.sheet.ListTerm;
import app.lote.model.sheet.Notation;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.sheet.Tabs;
import app.lote.model.sheet.TermChoices;
import app.lote.model.sheet.TypedChoices;
import app.lote.model.supplier.ListShape;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierFit;
import app.lote.model.supplier.SupplierList;
import app.lote.store.db.Database;
import app.lote.store.supplier.ListStore;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Tells which of a supplier's lists a file is, and so how it is to be read. */
final class ListPlanner {
    private final Supplier supplier;
    private final FileHeaders file;
    private final ReadOptions given;
    private final ListSource.Answers answers;
    private final @Nullable SupplierList linked;
    private final boolean linkHasDelivered;

    /** A sender may attach any of the supplier's lists. The list that names that sender only wins where several fit alike. */
    private final boolean mayBeAnotherList;

    /**
     * A plan for the file.
     *
     * @param gone the names and headers of the columns that fed its list last time, and that the user has yet to replace
     * @param earlier how its list's last file was read, and {@code headers} those of this one; null and empty for a new list
     */
    record Result(
            ListPlan plan,
            Map<String, String> gone,
            @Nullable ListShape earlier,
            List<String> headers) {}

    /** A list that the file may be of, with the shape of its earlier file and the headers that this one has when read so. */
    private record Candidate(SupplierList list, ListShape shape, ColumnMap found) {
        SupplierFit.Likeness likeness() {
            return shape.headers().equals(found.headers())
                    ? SupplierFit.Likeness.SAME
                    : SupplierFit.compareOwn(shape.headers(), found.headers());
        }
    }

    ListPlanner(Database database, Supplier supplier, Path file, ImportSpec spec) {
        ListSource.Fetch fetch = spec.source().fetch();
        this.supplier = supplier;
        this.file = new FileHeaders(file);
        this.given = spec.options().reading();
        this.answers = spec.source().answers();
        this.linked = fetch == null ? null : supplier.list(fetch.list()).orElse(null);
        boolean mailed = spec.source().mail() != null;
        this.mayBeAnotherList = mailed && linked != null && !linked.shapes().isEmpty();
        this.linkHasDelivered = linked != null
                && !mailed
                && !new ListStore(database)
                        .originState(supplier.id(), linked.number())
                        .changes()
                        .isEmpty();
    }

    Result plan(@Nullable String fingerprint) {
        List<Candidate> candidates = supplier.lists().stream()
                .sorted(Comparator.comparing(list -> !list.equals(linked)))
                .flatMap(list -> list.shapes().stream()
                        .map(shape -> new Candidate(list, shape, file.under(given.over(shape.reading())))))
                .toList();
        return candidates.stream()
                .filter(known -> known.likeness() == SupplierFit.Likeness.SAME)
                .findFirst()
                .or(() -> candidates.stream().filter(this::isSuccessor).findFirst())
                .map(known -> following(known, fingerprint))
                .orElseGet(() -> new Result(ofNewList(candidates.isEmpty()), Map.of(), null, List.of()));
    }

    /**
     * Whether the file is that list with other headers. It is another list if it is said to be partial while that one is
     * not, or if it has nothing but codes and stock.
     */
    private boolean isSuccessor(Candidate known) {
        if (linkHasDelivered) {
            return known.list().equals(linked);
        }
        boolean onlyStock = known.found().headers().size() == 2 && known.found().of(Field.STOCK) >= 0;
        return known.likeness() == SupplierFit.Likeness.NEAR
                && (answers.partial() == null
                        || answers.partial() == known.list().partial())
                && !(onlyStock && known.shape().fed().containsKey(TypedChoices.COST));
    }

    private Result following(Candidate known, @Nullable String fingerprint) {
        ListShape shape = known.shape();
        List<String> headers = known.found().headers();
        boolean identical = shape.headers().equals(headers);
        ReadOptions reading = given.over(identical ? shape.reading() : carriedOver(shape, headers));
        Map<String, String> gone = identical ? Map.of() : goneFrom(shape, reading, headers);
        SupplierList list = mayBeAnotherList ? known.list() : requireNonNullElse(linked, known.list());
        boolean news = fingerprint == null
                || list.shapes().isEmpty()
                || !fingerprint.equals(list.shapes().get(0).fingerprint());
        return new Result(
                new ListPlan(
                        list.number(),
                        requireNonNullElse(answers.partial(), list.partial()),
                        reading,
                        currency(),
                        news,
                        false),
                gone,
                shape,
                headers);
    }

    /** The headers that fed a field or a term, that the file lacks and that nobody has replaced, by the name of what they fed. */
    private static Map<String, String> goneFrom(ListShape shape, ReadOptions reading, List<String> headers) {
        Map<String, String> gone = new LinkedHashMap<>(shape.fed());
        gone.keySet().removeAll(TypedChoices.namesDecided(reading, headers));
        gone.values().removeIf(header -> ListShape.names(headers, header));
        return gone;
    }

    /** The columns have moved, so they are found by the headers that they had, and a letter means nothing any more. */
    private ReadOptions carriedOver(ListShape shape, List<String> headers) {
        ReadOptions reading = fitting(shape.reading(), headers, true);
        ReadOptions defaults = fitting(supplier.options().reading(), headers, true);
        for (Field field : Field.ALL) {
            String header = shape.fed().get(TypedChoices.nameInList(field));
            if (header == null || reading.map().containsKey(field)) {
                continue;
            }
            if (!ListShape.names(headers, header)) {
                reading = reading.withColumn(field, defaults.choicesFor(field));
            } else if (shape.reading().choosesColumns()) {
                reading = reading.withColumn(field, List.of(header));
            }
        }
        for (ListTerm term : ListTerm.ALL) {
            String header = shape.fed().get(term.key());
            if (header != null && !reading.terms().columns().containsKey(term)) {
                reading = reading.withColumn(
                        term,
                        ListShape.names(headers, header)
                                ? List.of(header)
                                : defaults.terms().choicesFor(term));
            }
        }
        return reading;
    }

    /** What was saved with the supplier is meant for its first list. Of that, a further one takes the columns that it has. */
    private ListPlan ofNewList(boolean first) {
        ReadOptions defaults = supplier.options().reading();

        if (!first) {
            List<String> headers = file.under(given).headers();
            ReadOptions columns = new ReadOptions(
                    defaults.map(),
                    defaults.ignore(),
                    List.of(),
                    Tabs.AUTOMATIC,
                    Notation.AUTOMATIC,
                    null,
                    defaults.terms());
            defaults = fitting(columns, headers, false);
        }
        SupplierList list = linked != null && !mayBeAnotherList
                ? linked
                : first ? supplier.list(1).orElse(null) : null;
        return new ListPlan(
                list == null ? 0 : list.number(),
                requireNonNullElse(answers.partial(), list != null && list.partial()),
                given.over(defaults),
                currency(),
                true,
                false);
    }

    private String currency() {
        return requireNonNullElse(supplier.rules().formula().currency(), "");
    }

    /** With only the choices that name one of these headers and, if wanted, those that say "no column" or "as in the other list". */
    private static ReadOptions fitting(ReadOptions reading, List<String> headers, boolean withBlanks) {
        Predicate<String> fits = choice ->
                (choice.isBlank() || choice.equals(TermChoices.SAME)) ? withBlanks : ListShape.names(headers, choice);
        return reading.withIgnored(reading.ignore().stream().filter(fits).toList())
                .keepingChoices(fits);
    }
}
