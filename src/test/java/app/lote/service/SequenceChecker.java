package app.lote.service;

import static app.lote.service.OfferModel.SKUS;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.service.FactLog.Author;
import app.lote.service.ProductModel.Shown;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** Holds what Lote shows against the models after each step of a {@link SupplierSequence}, and keeps the steps' story. */
final class SequenceChecker {
    private final SuppliedCatalog catalog;
    private final OfferModel offers;
    private final Map<String, ProductModel> products = new TreeMap<>();
    private final Map<Long, Long> precedences = new HashMap<>();
    private final List<String> story = new ArrayList<>();

    /** What the catalog showed before each run of a job. */
    private final Map<Long, List<Map<String, Shown>>> before = new HashMap<>();

    private Map<String, Shown> shown = Map.of();
    private long lastJob;

    SequenceChecker(SuppliedCatalog catalog, FactLog facts, OfferModel offers) {
        this.catalog = catalog;
        this.offers = offers;
        SKUS.forEach(sku -> products.put(sku, new ProductModel(sku, facts, offers)));
    }

    ProductModel product(String sku) {
        return products.get(sku);
    }

    Map<String, Shown> shown() {
        return shown;
    }

    /** 0 after an undo. */
    long lastJob() {
        return lastJob;
    }

    void note(String step) {
        story.add(step);
    }

    String story() {
        return String.join("\n", story);
    }

    /** The job that is to come. */
    Author next() {
        return new Author(before.size() + 1, before.size() + 1);
    }

    Author authorOf(JobStatus job) {
        return new Author(job.id(), precedences.getOrDefault(job.id(), job.id()));
    }

    void nextTakesThePlaceOf(JobStatus job) {
        precedences.put(next().id(), authorOf(job).precedence());
    }

    void check(String what, JobStatus job) {
        List<Map<String, Shown>> runs = before.computeIfAbsent(job.id(), id -> new ArrayList<>());
        runs.add(shown);
        look(what, job);
        products.forEach((sku, product) -> product.checkAfter(
                authorOf(job),
                shown.get(sku),
                runs.size() > 1 && offers.of(sku).all().size() > 1));
        lastJob = job.id();
    }

    /** Undoing the job that has just run must bring back all that the catalog showed. */
    void checkUndo(JobStatus job) {
        look("undo", job);
        List<Map<String, Shown>> earlier = before.get(job.id());
        products.forEach((sku, product) -> product.checkAfterUndo(
                shown.get(sku),
                earlier.stream()
                        .map(then -> then.get(sku))
                        .filter(Objects::nonNull)
                        .map(Shown::price)
                        .toList()));
        if (job.id() == lastJob && earlier.size() == 1) {
            assertThat(shown).isEqualTo(earlier.get(0));
        }
        lastJob = 0;
    }

    private void look(String what, JobStatus job) {
        story.add(what + " (" + job.id() + ", " + job.state() + ")");
        assertThat(job.state()).as("%s", job.error()).isNotEqualTo(JobState.FAILED);
        Map<String, Shown> now = catalog.shown();
        now.entrySet().stream()
                .filter(product -> !product.getValue().equals(shown.get(product.getKey())))
                .forEach(product -> story.add("    " + product));
        shown = now;
    }
}
