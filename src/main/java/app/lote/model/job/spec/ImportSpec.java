package app.lote.model.job.spec;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.SupplierRef;
import app.lote.model.importing.ImportOptions;
import app.lote.model.importing.ListSource;
import app.lote.model.importing.SaveOptions;
import app.lote.model.importing.SubmittedFile;
import app.lote.model.origin.ReceivedMail;
import app.lote.model.origin.ServerLogin;
import app.lote.model.run.Callbacks;
import app.lote.model.run.RetryPolicy;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.Problem;
import app.lote.model.sheet.Survey;
import app.lote.model.source.PriceSource;
import app.lote.model.source.Pricing;
import app.lote.text.Message;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Import a file.
 *
 * @param layout how the file is read: null until that is settled, and then the same for every resume and retry
 * @param triedRows how many rows were counted with that layout, where a later run or job is to take both over; otherwise null
 * @param retry null unless it takes up what an earlier import of the file left
 */
public record ImportSpec(
        SubmittedFile file,
        ImportOptions options,
        @Nullable Layout layout,
        @Nullable Integer triedRows,
        @Nullable Retry retry,
        LimitMemory limitMemory,
        ListSource source)
        implements JobSpec {

    /** How its limit on price changes relates to the one that is remembered for its headers. */
    public enum LimitMemory {
        /** A limit that it has is remembered. */
        REMEMBERS_IF_SET,
        /** The user has seen the remembered limit, so having none is remembered too. */
        REMEMBERS,
        /** Nobody is there to ask: with no limit of its own, it takes the remembered one. */
        RECALLS
    }

    /**
     * Which rows of the parent job to take up.
     *
     * @param acceptsChanges whether its held changes are accepted. Otherwise its outdated rows are read again. Its
     *     rejected rows are read again in both cases
     * @param skus empty for all
     * @param heldOnly whether no row is read again
     */
    public record Retry(boolean acceptsChanges, Set<String> skus, boolean heldOnly) {
        public Retry(boolean acceptsChanges, Set<String> skus) {
            this(acceptsChanges, skus, false);
        }

        public boolean covers(@Nullable String sku) {
            return skus.isEmpty() || (sku != null && skus.contains(sku));
        }

        public boolean readsAgain(Problem problem) {
            return !heldOnly
                    && covers(problem.sku())
                    && (problem.kind() == Problem.Kind.REJECTED || (!acceptsChanges && problem.isOutdated()));
        }
    }

    /** The first import of a file, of which nothing has been read yet. */
    public static ImportSpec of(SubmittedFile file, ImportOptions options, LimitMemory limitMemory, ListSource source) {
        return new ImportSpec(file, options, null, null, null, limitMemory, source);
    }

    public ImportSpec with(ImportOptions other) {
        return new ImportSpec(file, other, layout, triedRows, retry, limitMemory, source);
    }

    public ImportSpec with(Layout settled) {
        return new ImportSpec(file, options, settled, triedRows, retry, limitMemory, source);
    }

    /** A supplier's list keeps its count of rows here too, since its job's total is 0 if it is held as a whole. */
    public ImportSpec with(Survey survey) {
        return new ImportSpec(
                file,
                options,
                survey.layout(),
                source.supplier() == null ? null : survey.total(),
                retry,
                limitMemory,
                source);
    }

    public ImportSpec with(SubmittedFile downloaded) {
        return new ImportSpec(downloaded, options, layout, triedRows, retry, limitMemory, source);
    }

    public ImportSpec with(ListSource other) {
        return new ImportSpec(file, options, layout, triedRows, retry, limitMemory, other);
    }

    /** Whether a supplier's list, once it has been read, says what its offers cost. */
    public boolean givesCosts() {
        return options.pricing().use() != PriceUse.SHEET || feeds(Field.PRICE);
    }

    /** Whether any of its tables has a column for that field. */
    public boolean feeds(Field field) {
        return layout != null
                && layout.tables().stream()
                        .anyMatch(table ->
                                table.map().of(field) >= 0 || (field == Field.STOCK && table.hasStatusAsStock()));
    }

    @Override
    public @Nullable SupplierRef supplier() {
        return source.supplier();
    }

    @Override
    public JobKind kind() {
        return JobKind.IMPORT;
    }

    @Override
    public Message title() {
        SupplierRef supplier = source.supplier();
        return supplier == null || source.fetch() == null
                ? Message.of("core.text", file.name())
                : Message.of(
                        source.mail() == null ? "supplier.title.link" : "origin.title.mail",
                        supplier.name(),
                        file.name());
    }

    @Override
    public RetryPolicy policy() {
        return options.policy();
    }

    @Override
    public Callbacks callbacks() {
        return isDryRun() || options.pricing().demo() || source.isUnchanged() ? Callbacks.NONE : options.callbacks();
    }

    @Override
    public boolean isDryRun() {
        return options.saving().dryRun();
    }

    @Override
    public boolean bringsDemoData() {
        return options.pricing().demo() && !isDryRun();
    }

    @Override
    public boolean isRetry() {
        return retry != null || (source.plan() != null && source.plan().accepted());
    }

    @Override
    public Duration longestRequest() {
        PriceSource source = options.pricing().source();
        return Duration.ofSeconds(
                source == null
                        ? 0
                        : options.pricing().pace().applyTo(source.load()).timeoutSeconds());
    }

    @Override
    public Set<String> secretVariables() {
        return Stream.of(
                        Optional.ofNullable(options.pricing().source())
                                .map(prices -> prices.auth().secretEnv()),
                        Optional.ofNullable(source.fetch())
                                .map(ListSource.Fetch::login)
                                .map(ServerLogin::secretEnv))
                .flatMap(Optional::stream)
                .collect(Collectors.toSet());
    }

    @Override
    public @Nullable Message doubt() {
        ReceivedMail mail = source.mail();
        return mail == null ? null : mail.doubt();
    }

    @Override
    public @Nullable String fileCopy() {
        return file.copy().isEmpty() ? null : file.copy();
    }

    @Override
    public boolean canRetryRows() {
        return true;
    }

    @Override
    public ListSource.@Nullable Fetch fetch() {
        return source.fetch();
    }

    @Override
    public boolean hasRows() {
        return true;
    }

    @Override
    public Message priceSource(boolean lookedUp) {
        return supplier() != null
                ? JobSpec.super.priceSource(lookedUp)
                : (lookedUp ? options.pricing() : Pricing.SHEET).label();
    }

    /** The import that takes up what this one has left. */
    public ImportSpec retrying(Retry wanted) {
        return new ImportSpec(file, options, layout, null, wanted, limitMemory, source.alreadyHere());
    }

    /** The import that saves this list after it was held as a whole. */
    public ImportSpec accepted() {
        return new ImportSpec(
                file,
                options,
                layout,
                triedRows,
                null,
                limitMemory,
                source.alreadyHere().with(requireNonNull(source.plan()).asAccepted()));
    }

    /** The import that does for real what this dry run has tried, in the catalog of that name. */
    public ImportSpec forReal(String catalog, @Nullable Integer rows) {
        SaveOptions saving = new SaveOptions(
                options.saving().batchSize(), false, options.saving().maxChange());
        return new ImportSpec(
                file, options.inCatalog(catalog).with(saving), layout, rows, null, limitMemory, source.alreadyHere());
    }
}
