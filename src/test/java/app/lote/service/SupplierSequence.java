package app.lote.service;

import static app.lote.service.OfferModel.CODES;
import static app.lote.service.OfferModel.SKUS;
import static app.lote.service.OfferModel.SUPPLIERS;
import static app.lote.service.SuppliedCatalog.amount;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import app.lote.model.change.HeldChange;
import app.lote.model.importing.ListSource;
import app.lote.model.importing.SaveOptions;
import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierChoice;
import app.lote.model.supplier.SupplierEdit;
import app.lote.model.supplier.Units;
import app.lote.queue.Caller;
import app.lote.service.FactLog.Author;
import app.lote.service.OfferModel.Bundle;
import app.lote.service.ProductModel.Shown;
import app.lote.service.shop.ShopFixture;
import app.lote.service.supplier.SupplierEditor;
import app.lote.service.supplier.Suppliers;
import app.lote.testing.LoteFixture;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.LongSupplier;
import java.util.function.Predicate;

/** One random sequence of what an owner, three suppliers and a shop do. Each step is done to Lote and to the models. */
final class SupplierSequence {
    private static final Author SETUP = new Author(1, 1);

    private final ShopFixture shop;
    private final LoteFixture lote;
    private final Random dice;
    private final SuppliedCatalog catalog;
    private final SequenceChecker checker;
    private final ShopSteps shopSteps;
    private final FactLog facts = new FactLog();
    private final OfferModel offers = new OfferModel(facts);
    private final Map<Long, RandomList> lists = new HashMap<>();
    private final Map<Long, Integer> rowsDone = new HashMap<>();
    private final Set<String> sentFiles = new HashSet<>();

    SupplierSequence(ShopFixture shop, int seed) {
        this.shop = shop;
        this.lote = shop.lote;
        this.dice = new Random(seed);
        this.catalog = new SuppliedCatalog(lote);
        this.checker = new SequenceChecker(catalog, facts, offers);
        this.shopSteps = new ShopSteps(shop, dice, checker);
    }

    /** Ends by undoing every job, in a random order. A failure tells all the steps that led to it. */
    void run(int steps) {
        try {
            setUp();
            Map<String, Shown> first = checker.shown();
            for (int step = 0; step < steps; step++) {
                takeStep();
            }
            lote.jobs().all().stream()
                    .filter(JobStatus::canCancel)
                    .forEach(job -> lote.jobs().cancel(job.id()));
            for (boolean more = true; more; ) {
                more = undo(job -> true);
            }
            assertThat(checker.shown()).isEqualTo(first);
            assertThat(lote.services().backups().check().faults()).isEmpty();
        } catch (AssertionError | RuntimeException e) {
            throw new AssertionError(e + "\n" + checker.story(), e);
        }
    }

    private void setUp() {
        for (String sku : SKUS) {
            shop.mock.add(sku, "15", 3);
            checker.product(sku).create(SETUP, 1_500, 3);
        }
        for (String name : SUPPLIERS) {
            Map.of(
                            "markup",
                            50,
                            "freight",
                            0,
                            "limit",
                            50,
                            "stock",
                            name.equals("casa")
                                    ? "own"
                                    : name.equals("beta") && dice.nextBoolean() ? "both" : "supplier")
                    .forEach((rule, value) -> offers.setRule(SETUP, name, rule, value));
            lote.save(Supplier.named(name, "main").with(SuppliedCatalog.rulesOf(name, offers)));
        }
        checker.check("pull", shop.pull());
    }

    private void takeStep() {
        String supplier = SUPPLIERS.get(dice.nextInt(5) % 3);
        String sku = any(SKUS);
        int roll = dice.nextInt(32);
        if (roll < 14 && !offers.isRemoved(supplier)) {
            actForSupplier(roll, lote.services().suppliers().get(supplier), sku);
        } else if (roll >= 14 && roll < 18 && checker.product(sku).exists()) {
            actAsPerson(sku);
        } else if (roll < 21) {
            undo(job -> roll != 18 || job.id() == checker.lastJob());
        } else if (roll < 25) {
            pick(job -> job.heldWaiting() > 0 && job.shop() == null).ifPresent(this::decide);
        } else if (roll < 27) {
            pick(job -> job.state() == JobState.PAUSED)
                    .ifPresent(job -> runList(
                            "resume",
                            () -> lote.jobs().resume(job.id(), Caller.WINDOW).id()));
        } else if (roll < 30) {
            shopSteps.sellThenPull(sku);
        } else {
            shopSteps.publish();
        }
    }

    private void actForSupplier(int roll, Supplier supplier, String sku) {
        if (roll < 8) {
            send(supplier, RandomList.of(dice, supplier.name()));
        } else if (roll < 10) {
            tie(
                    supplier,
                    any(CODES),
                    dice.nextInt(3) > 0 && checker.product(sku).exists() ? sku : null);
        } else if (roll < 13) {
            changeRule(supplier);
        } else if (dice.nextBoolean()) {
            SKUS.forEach(code -> {
                ProductModel product = checker.product(code);
                if (product.exists()
                        && offers.of(code).all().stream()
                                .anyMatch(offer -> offer.supplier().equals(supplier.name()))) {
                    product.giveBackToTheRules(checker.next());
                }
            });
            checker.check(
                    "reprice " + supplier.name(),
                    toEnd(() -> lote.services()
                            .suppliers()
                            .reprice(supplier.name(), false, Caller.WINDOW)
                            .id()));
        } else if (pick(job -> job.state() == JobState.PAUSED).isEmpty()) {
            offers.setRule(checker.next(), supplier.name(), "standing", "removed");
            checker.check(
                    "remove " + supplier.name(),
                    toEnd(() -> editor().remove(supplier, Caller.WINDOW).id()));
        }
    }

    private void send(Supplier supplier, RandomList list) {
        if (!sentFiles.add(list.text())) {
            return; // the same file again would be no news
        }
        boolean faulty = offers.looksFaulty(supplier.name(), list.rows());
        lists.put(checker.next().id(), list);
        JobStatus job = runList(
                "send " + list,
                () -> lote.services()
                        .imports()
                        .file(
                                lote.file(list.text()),
                                supplier.options().with(list.reading()).with(new SaveOptions(3, false, null)),
                                new SupplierChoice(supplier, true, new ListSource.Answers(list.isPartial())),
                                Duration.ZERO,
                                Caller.WINDOW)
                        .id());
        if (job.state() == JobState.SUCCEEDED) {
            assertThat(job.isHeldWhole())
                    .as("whether the list is held as a whole")
                    .isEqualTo(faulty);
        }
    }

    /** A quarter of these runs are paused, and stay so while other jobs pass. */
    private JobStatus runList(String what, LongSupplier start) {
        JobStatus job = dice.nextInt(4) > 0 ? lote.end(start.getAsLong()) : lote.pauseAfter(1 + dice.nextInt(3), start);
        RandomList list = lists.get(job.id());
        Author author = checker.authorOf(job);
        for (OfferModel.Row row : list.rows()
                .subList(rowsDone.getOrDefault(job.id(), 0), job.counts().cursor())) {
            offers.save(author, list.supplier(), row)
                    .ifPresent(sku -> checker.product(sku).stock.hearNews(author));
        }
        rowsDone.put(job.id(), job.counts().cursor());
        boolean ended = job.counts().withdrawn() > 0 || (job.state() == JobState.SUCCEEDED && !job.isHeldWhole());
        if (ended && !list.isPartial() && !list.supplier().equals("casa")) {
            offers.withdrawUnlisted(author, list.supplier(), list.hasCosts());
        }
        checker.check(what, job);
        return job;
    }

    private void tie(Supplier supplier, String code, String sku) {
        if (offers.has(supplier.name(), code)) {
            Bundle bundle =
                    any(List.of(Bundle.NONE, Bundle.NONE, new Bundle(5, 4), new Bundle(4, 5), new Bundle(2, 1)));
            offers.tie(checker.next(), supplier.name(), code, sku, bundle)
                    .ifPresent(stocked -> checker.product(stocked).stock.gainByATie(checker.next()));
            Suppliers suppliers = lote.services().suppliers();
            JobStatus job = sku == null
                    ? suppliers.untie(supplier, code, Caller.WINDOW)
                    : suppliers.tie(
                            supplier, code, sku, Units.parse(bundle.units() + "/" + bundle.products()), Caller.WINDOW);
            checker.check("tie " + supplier.name() + "'s " + code + " to " + sku + " as " + bundle, lote.end(job.id()));
        }
    }

    private void changeRule(Supplier supplier) {
        String rule = any(List.of(
                "markup",
                "markup",
                "markup",
                "freight",
                "limit",
                "standing",
                "standing",
                "stock",
                "stock",
                "discount",
                "vat",
                "buffer",
                "cap"));
        Object old = offers.rule(supplier.name(), rule);
        Object value = switch (rule) {
            case "markup" -> any(Arrays.asList(null, 5, 30, 50, 80, 160));
            case "freight" -> any(List.of(0, 150, 900));
            case "limit" -> any(List.of(20, 50, 300));
            case "standing" -> old == null ? "paused" : null;
            case "discount", "vat" -> any(Arrays.asList(null, 10, 25));
            case "buffer", "cap" -> any(Arrays.asList(null, 3, 8));
            default -> any(List.of("own", "supplier", "both", "both"));
        };
        if (!Objects.equals(value, old)) {
            offers.setRule(checker.next(), supplier.name(), rule, value);
            SupplierEdit edit = SupplierEdit.of(supplier.with(SuppliedCatalog.rulesOf(supplier.name(), offers)));
            checker.check(
                    supplier.name() + "'s " + rule + " is " + value,
                    toEnd(() -> editor().save(edit, Caller.WINDOW).job().id()));
        }
    }

    private void actAsPerson(String sku) {
        ProductModel product = checker.product(sku);
        Edits edits = lote.services().edits();
        int price = any(List.of(
                700,
                1_400,
                4_000,
                product.last().price(),
                requireNonNullElse(product.last().held(), 1_900)));
        int roll = dice.nextInt(10);
        if (roll < 3 && !product.isLocked()) {
            product.setPrice(checker.next(), price);
            checker.check(
                    "sheet prices " + sku + " at " + price,
                    importSheet("sku,price\n" + sku + "," + amount(price) + "\n"));
        } else if (roll < 5) {
            int number = dice.nextInt(12);
            product.stock.count(checker.next(), number);
            checker.check(
                    "sheet counts " + number + " of " + sku, importSheet("sku,stock\n" + sku + "," + number + "\n"));
        } else if (roll < 9 && product.isLocked()) {
            product.lock(checker.next(), false);
            checker.check("unlock " + sku, edits.change("main", sku, Map.of(), false, null, Caller.WINDOW));
        } else if (roll < 9) {
            product.lock(checker.next(), roll < 7);
            product.setPrice(checker.next(), price);
            Map<String, String> typed = Map.of("price", amount(price).toString());
            checker.check(
                    "edit " + sku + " to " + price + ", locked: " + (roll < 7),
                    edits.change("main", sku, typed, roll < 7, null, Caller.WINDOW));
        } else {
            product.delete(checker.next());
            checker.check("delete " + sku, edits.delete("main", List.of(sku), Caller.WINDOW));
        }
    }

    private JobStatus importSheet(String text) {
        return lote.end(lote.services()
                .imports()
                .file(lote.file(text), LoteFixture.PLAIN, SupplierChoice.NONE, Duration.ZERO, Caller.WINDOW)
                .id());
    }

    private void decide(JobStatus holder) {
        Author job = checker.next();
        boolean accepts = dice.nextInt(3) > 0;
        String sku = catalog.waitingUnder(holder, HeldChange.Target.RULES_PRICE)
                .map(held -> held.product().sku())
                .findFirst()
                .orElse(null);
        LongSupplier accept = () -> lote.services()
                .submitter()
                .retry(holder.id(), new ImportSpec.Retry(true, sku == null ? Set.of() : Set.of(sku)), Caller.WINDOW)
                .id();
        if (sku == null && accepts) {
            lists.put(job.id(), lists.get(holder.id()));
            checker.nextTakesThePlaceOf(holder);
            runList("accept the list " + holder.id(), accept);
        } else if (sku != null && accepts) {
            checker.product(sku).accept(job);
            checker.check("accept " + sku + " of " + holder.id(), lote.end(accept.getAsLong()));
        } else if (sku != null) {
            checker.product(sku).dismiss(job);
            lote.jobs().dismiss(holder.id(), Set.of(sku), Caller.WINDOW);
            checker.check("dismiss " + sku + " of " + holder.id(), lote.jobs().status(job.id()));
        }
    }

    private boolean undo(Predicate<JobStatus> fits) {
        JobStatus job = pick(fits.and(
                        one -> one.id() != SETUP.id() && one.whyNoUndo().isEmpty()))
                .orElse(null);
        if (job == null) {
            return false;
        }
        facts.undo(job.id());
        if (job.shop() != null) {
            shopSteps.forgetAgreements();
        }
        checker.checkUndo(toEnd(() -> lote.jobs().undo(job.id(), Caller.WINDOW).id()));
        return true;
    }

    /** A quarter of these jobs are paused on the way, and resumed. */
    private JobStatus toEnd(LongSupplier start) {
        JobStatus job = dice.nextInt(4) > 0 ? lote.end(start.getAsLong()) : lote.pauseAfter(1 + dice.nextInt(2), start);
        return job.state() == JobState.PAUSED ? lote.resume(job.id()) : job;
    }

    private SupplierEditor editor() {
        return lote.services().suppliers().editor();
    }

    private Optional<JobStatus> pick(Predicate<JobStatus> fits) {
        List<JobStatus> jobs = lote.jobs().all().stream().filter(fits).toList();
        return jobs.isEmpty() ? Optional.empty() : Optional.of(any(jobs));
    }

    private <T> T any(List<T> choices) {
        return choices.get(dice.nextInt(choices.size()));
    }
}
