package app.lote.service.shop;

import app.lote.job.shop.ShopAccess;
import app.lote.model.job.JobStatus;
import app.lote.model.job.spec.JobSpec;
import app.lote.model.job.spec.PublishSpec;
import app.lote.model.job.spec.PullSpec;
import app.lote.model.run.Callbacks;
import app.lote.model.run.RetryPolicy;
import app.lote.model.shop.Backlog;
import app.lote.model.shop.PublishOptions;
import app.lote.model.shop.ReviewRow;
import app.lote.model.shop.SellingAtZero;
import app.lote.model.shop.Shop;
import app.lote.model.shop.ShopForm;
import app.lote.model.shop.remote.ShopFacts;
import app.lote.queue.Caller;
import app.lote.remote.connector.ShopCredentials;
import app.lote.service.job.JobSubmitter;
import app.lote.service.job.ShopRequests;
import app.lote.service.settings.Sources;
import app.lote.store.db.Database;
import app.lote.store.job.JobRequest;
import app.lote.store.job.JobStore;
import app.lote.store.shop.DemoShopTable;
import app.lote.store.shop.FieldSet;
import app.lote.store.shop.ShopCodec;
import app.lote.store.shop.ShopStore;
import app.lote.support.ChangeNotifier;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import app.lote.text.Texts;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The user's shops: connecting them, and queueing pulls and publishes. {@code Jobs} steers those like any other job. */
public final class Shops {
    private final ShopStore store;
    private final JobStore jobs;
    private final ShopReviews reviews;
    private final ShopAccess access;
    private final DemoShopTable demoShop;
    private final ShopSetup setup;
    private final JobSubmitter submitter;

    public Shops(
            Database database, ShopAccess access, Sources sources, JobSubmitter submitter, ChangeNotifier changes) {
        this.store = new ShopStore(database);
        this.jobs = new JobStore(database);
        this.reviews = new ShopReviews(database, changes);
        this.access = access;
        this.demoShop = new DemoShopTable(database);
        this.setup = new ShopSetup(database, access, sources, changes);
        this.submitter = submitter;
    }

    /** By name. */
    public List<Shop> all() {
        return store.all();
    }

    public Optional<Shop> find(String name) {
        return store.find(name);
    }

    public Shop get(String name) {
        return find(name).orElseThrow(() -> Failure.of(Reason.NOT_FOUND, "shop.not-found", name));
    }

    /** Asks a saved shop about itself and its key. It blocks, and throws a {@link Failure} that names the cause. */
    public ShopFacts test(String name, Map<String, String> environment) {
        return setup.test(get(name), environment);
    }

    /**
     * As {@link #test(String, Map)}, for a shop that need not be saved. Its facts list the locations to pick from.
     *
     * @param typedSecret null to use the variable that the form names, or the secret that is saved under its name
     */
    public ShopFacts test(ShopForm form, @Nullable String typedSecret, Map<String, String> environment) {
        return setup.test(form, typedSecret, environment);
    }

    /**
     * Tests a shop and saves it, in place of the one of that name. With several locations and none picked, it fails for
     * {@link Reason#NEEDS_DECISION}. A secret never follows a name to another host.
     */
    public AddedShop add(ShopForm form, @Nullable String typedSecret, Map<String, String> environment) {
        return setup.add(form, typedSecret, environment);
    }

    /**
     * Begins to {@link #add} a shop whose kind takes an approval in the browser. It asks the shop, and so blocks.
     *
     * @param texts for the page that the browser shows in the end
     */
    public BrowserApproval askApproval(ShopForm form, Texts texts) {
        return new BrowserApproval(setup, access.approvals(), form, texts);
    }

    /** Whether a secret that is saved now would outlast this process. The keychain may ask the user, so this may block. */
    public boolean hasKeychain() {
        return access.hasKeychain();
    }

    /** Empty unless a shop of that catalog added tax to the prices that it shows, when it was last asked. */
    public Optional<Message> taxWarning(String catalog) {
        return all().stream()
                .filter(shop -> shop.catalog().name().equals(catalog) && reviews.addsTax(shop))
                .findFirst()
                .map(shop -> Message.of("shop.adds-tax", shop.name()));
    }

    /** Whether the keychain, or this process, holds that shop's secret. */
    public boolean hasSecret(String name) {
        return find(name)
                .map(access::credentialsOf)
                .filter(ShopCredentials::isSaved)
                .isPresent();
    }

    /**
     * Forgets the shop, its secret and what was agreed with it, and then revokes the secret if an approval gave it. Its
     * catalog stays. Returns why the secret may still be valid.
     */
    public Optional<Message> remove(String name) {
        return setup.remove(get(name));
    }

    /** Gives the built-in demo shop its first prices and stocks back. */
    public void resetDemo() {
        demoShop.reset();
    }

    public JobStatus pull(String name, Caller caller) {
        return pull(name, RetryPolicy.DEFAULT, Callbacks.NONE, caller);
    }

    public JobStatus pull(String name, RetryPolicy policy, Callbacks callbacks, Caller caller) {
        Shop shop = get(name);
        return submit(shop, new PullSpec(shop.ref(), policy, complete(shop, callbacks)), caller);
    }

    /** Queues a publish, or with {@link PublishOptions#dryRun} a review. It never sends what is held. */
    public JobStatus publish(String name, PublishOptions options, Caller caller) {
        Shop shop = get(name);
        store.requireNoDemoData(shop);
        PublishOptions completed = new PublishOptions(
                options.scope(), options.dryRun(), options.policy(), complete(shop, options.callbacks()));
        return submit(shop, new PublishSpec(shop.ref(), completed, null, null), caller);
    }

    /**
     * How many prices and stocks are not in the shop yet, without those that it cannot take or that were dismissed. It does
     * not ask the shop, but may read the catalog through.
     */
    public Backlog backlog(String name) {
        return reviews.backlog(get(name));
    }

    /**
     * The products that have no stock in Lote, and that this shop goes on selling, by SKU: it takes backorders for them, or
     * does not count them. It goes by the last pull or publish, and does not ask the shop.
     */
    public List<SellingAtZero> sellingAtZero(String name) {
        return reviews.sellingAtZero(get(name));
    }

    /**
     * What a dry run that has succeeded would send or hold, the odd rows first. What it skipped or rejected is among its problems.
     */
    public List<ReviewRow> review(long dryRun) {
        return reviews.rows(shopOf(dryRun), dryRun);
    }

    /** Gives up on the held rows among those of a {@link #review}: they leave the backlog, and later publishes skip them. */
    public void dismiss(long dryRun, Collection<ReviewRow> rows) {
        reviews.dismiss(
                shopOf(dryRun),
                dryRun,
                fieldsOf(rows.stream().filter(ReviewRow::isHeld).toList()));
    }

    /**
     * Queues a publish of those rows of a {@link #review} alone. Ticking a held row accepts it. A value that has changed
     * since the dry run is not sent.
     */
    public JobStatus send(long dryRun, Collection<ReviewRow> ticked, Caller caller) {
        String encoded = ShopCodec.toText(fieldsOf(ticked));
        return submitter.submit(() -> new ShopRequests(store).apply(jobs.status(dryRun), encoded), caller);
    }

    private Shop shopOf(long dryRun) {
        return store.get(ShopRequests.finishedDryRun(jobs.status(dryRun)).shop());
    }

    private static FieldSet fieldsOf(Collection<ReviewRow> rows) {
        return FieldSet.of(rows.stream().map(ReviewRow::key).toList());
    }

    private JobStatus submit(Shop shop, JobSpec spec, Caller caller) {
        return submitter.submit(() -> JobRequest.of(spec, shop.catalog().name()), caller);
    }

    /** The demo shop is not announced to the user's other programs, unless they ask for that. */
    private Callbacks complete(Shop shop, Callbacks callbacks) {
        return shop.isDemo() && callbacks.destinations().isEmpty() ? callbacks : submitter.complete(callbacks);
    }
}
