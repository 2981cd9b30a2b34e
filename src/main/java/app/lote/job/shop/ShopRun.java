package app.lote.job.shop;

import app.lote.job.JobContext;
import app.lote.model.change.Entity;
import app.lote.model.job.Checkpoint;
import app.lote.model.job.Job;
import app.lote.model.job.Progress;
import app.lote.model.job.spec.PullSpec;
import app.lote.model.sheet.Problem;
import app.lote.model.shop.Shop;
import app.lote.model.shop.remote.ShopFacts;
import app.lote.store.change.OpenBatch;
import app.lote.store.shop.AgreementTable;
import app.lote.store.shop.ProductAgreement;
import app.lote.store.shop.ShopRecords;
import app.lote.store.shop.WriteTable;
import app.lote.text.Message;
import java.util.List;
import java.util.function.Consumer;
import org.roaringbitmap.RoaringBitmap;

/**
 * What every run of a shop's job has. Each run reads the shop afresh, so all that it must remember of earlier ones is
 * which products are done. The checkpoint's position only counts them.
 */
final class ShopRun {
    private final JobContext context;
    private final Shop shop;
    private final ShopCalls calls;
    private final ShopFacts facts;
    private final ShopRecords records;
    private final RoaringBitmap done;
    private final RoaringBitmap restocks;
    private final RoaringBitmap usedRestocks = new RoaringBitmap();

    ShopRun(JobContext context, Shop shop, ShopCalls calls, ShopRecords records) {
        this.context = context;
        this.shop = shop;
        this.calls = calls;
        this.records = records;
        this.facts = calls.facts();
        this.done = records.doneBy(context.job().id());
        this.restocks = records.pendingRestocks();
    }

    /** One about the whole job, and about no product. */
    static Problem warning(Message why) {
        return new Problem(0, Problem.Kind.WARNING, null, null, null, why);
    }

    JobContext context() {
        return context;
    }

    Job job() {
        return context.job();
    }

    Shop shop() {
        return shop;
    }

    ShopCalls calls() {
        return calls;
    }

    ShopFacts facts() {
        return facts;
    }

    ShopRecords records() {
        return records;
    }

    AgreementTable agreementsIn(OpenBatch batch) {
        return new AgreementTable(batch, shop.id());
    }

    List<ProductAgreement> productsIn(OpenBatch batch, RoaringBitmap numbers) {
        return agreementsIn(batch).products(shop.catalog().id(), numbers);
    }

    WriteTable writesIn(OpenBatch batch) {
        return new WriteTable(batch, shop.id());
    }

    /** False for a pull and for a dry run. */
    boolean writesToShop() {
        return !(job().spec() instanceof PullSpec) && !job().spec().isDryRun();
    }

    long entityOf(int product) {
        return Entity.of(shop.catalog().id(), product);
    }

    boolean isDone(int product) {
        return done.contains(product);
    }

    int doneCount() {
        return done.getCardinality();
    }

    /** Only within {@link #commit}, which stores it. */
    void markDone(int product) {
        done.add(product);
    }

    /** The products whose stock a list has stated since Lote last sent or took it. */
    RoaringBitmap pendingRestocks() {
        return restocks.clone();
    }

    boolean hasRestock(int product) {
        return restocks.contains(product);
    }

    /** Only within {@link #commit}, which stores it. */
    void useUpRestock(int product) {
        if (restocks.checkedRemove(product)) {
            usedRestocks.add(product);
        }
    }

    RoaringBitmap notDoneOf(RoaringBitmap products) {
        return RoaringBitmap.andNot(products, done);
    }

    /** Sets the job's total. */
    void begin(Progress.Activity activity, int total) {
        context.commit(batch -> context.checkpoint()
                .withTotal(total)
                .at(Checkpoint.Phase.ROWS, context.checkpoint().position()));
        context.meter().begin(activity, context.checkpoint());
    }

    void commit(Consumer<OpenBatch> work) {
        context.commit(batch -> {
            int before = done.getCardinality();
            work.accept(batch);
            if (done.getCardinality() != before) {
                records.saveDone(batch, job().id(), done);
            }
            if (!usedRestocks.isEmpty()) {
                records.clearRestocks(batch, usedRestocks);
                usedRestocks.clear();
            }
            return context.checkpoint().at(Checkpoint.Phase.ROWS, done.getCardinality());
        });
    }
}
