package app.lote.ui.report;

import app.lote.model.job.JobStatus;
import app.lote.model.job.TimelineStep;
import app.lote.service.job.Jobs;
import app.lote.service.job.Report;
import app.lote.support.Keyed;
import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.chart.HistogramBars;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.kit.navigation.Wish;
import app.lote.ui.kit.table.Pager;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** One job's record, which follows the job, and its rows, which are read whenever it has stopped. */
final class ReportViewModel {
    private final ScreenContext context;
    private final long id;
    private final AsyncAction following;
    private final AsyncAction loading;
    private final Pager<ReportLines.Line> pager;
    private final ObjectProperty<JobDetails> details = new SimpleObjectProperty<>();
    private final ObjectProperty<Report> report = new SimpleObjectProperty<>();
    private final ObjectProperty<Section> section = new SimpleObjectProperty<>(Section.TIMELINE);

    private final ObjectProperty<ChangeFilter> filter = new SimpleObjectProperty<>(ChangeFilter.ALL);
    private final IntegerProperty bar = new SimpleIntegerProperty(HistogramBars.NONE);
    private String wishedSection = "";

    record JobDetails(
            JobStatus job,
            List<TimelineStep> timeline,
            @Nullable SupplierListState list) {}

    ReportViewModel(ScreenContext context, long id) {
        this.context = context;
        this.id = id;
        following = context.asyncAction();
        loading = context.asyncAction();
        pager = new Pager<>(context.asyncAction());
        job().subscribe((before, job) -> {
            // Answering held changes leaves the rows as they are, and sorting a million of them again takes seconds.
            if (before == null
                    || !before.current().equals(job.current())
                    || !before.job().equals(job.job())) {
                loadReport(job);
            }
        });
        context.onWish(Wish.ReportSection.class, wish -> wishedSection = wish.section());
        filter.subscribe((before, now) -> show(section.get()));
        bar.subscribe(this::showRows);
        context.watch(context.queue().snapshot()).subscribe(any -> follow());
    }

    /** Null until it has been read, as are the details and the report. */
    ObservableValue<JobStatus> job() {
        return details.map(JobDetails::job);
    }

    ObservableValue<JobDetails> details() {
        return details;
    }

    /** Null also while the job is at work, and once its rows have been pruned. */
    ObservableValue<Report> report() {
        return report;
    }

    ObservableValue<Section> section() {
        return section;
    }

    ObservableValue<List<Section>> sections() {
        return report.flatMap(shown -> details.map(now -> Stream.of(Section.values())
                        .filter(part -> part.isIn(shown, now.list()))
                        .toList()))
                .orElse(List.of(Section.TIMELINE));
    }

    /** Null until the details have been read. */
    ObservableValue<SectionWording> wording() {
        return details.map(now -> new SectionWording(now, context.texts()));
    }

    int countOf(Section part) {
        int waiting = details.get().job().heldWaiting();
        if (part == Section.HELD && waiting > 0) {
            return waiting;
        }
        return report.get() == null ? 0 : part.count(report.get());
    }

    ObjectProperty<ChangeFilter> filter() {
        return filter;
    }

    /** Whether the held changes are shown for an answer, and not as a list of what was held. */
    ObservableValue<Boolean> isReviewing() {
        return section.flatMap(shown -> job().map(job -> shown == Section.HELD && job.heldWaiting() > 0))
                .orElse(false);
    }

    Pager<ReportLines.Line> pager() {
        return pager;
    }

    ObservableValue<Boolean> isLoading() {
        return loading.busy();
    }

    ObservableValue<String> error() {
        return following.error().concat(loading.error());
    }

    /** The index of the histogram's bar whose rows are listed, if any. */
    IntegerProperty bar() {
        return bar;
    }

    void show(Section part) {
        bar.set(HistogramBars.NONE);
        section.set(part);
        showRows();
    }

    private void showRows() {
        Report shown = report.get();
        if (shown == null) {
            return;
        }
        ReportLines lines = new ReportLines(shown, context.lote(), context.texts());
        Section part = section.get();
        ChangeFilter chosen = filter.get();
        int index = bar.get();
        if (index == HistogramBars.NONE) {
            pager.total().set(part == Section.UPDATED ? shown.count(chosen.listing()) : part.count(shown));
            pager.show((offset, limit) -> lines.page(part, chosen, offset, limit));
        } else {
            pager.total().set(shown.histogramOfRows().bars().get(index).count());
            pager.show((offset, limit) -> lines.pageOfBar(index, offset, limit));
        }
    }

    private void follow() {
        Jobs jobs = context.lote().jobs();
        following.latest(
                () -> {
                    JobStatus job = jobs.status(id);
                    return new JobDetails(
                            job,
                            jobs.timeline(id),
                            SupplierListState.of(job, context.lote().suppliers()));
                },
                details::set);
        if (section.get() == Section.REJECTED) {
            pager.reload(); // a row may have been mended, or its mending undone
        }
    }

    private void loadReport(JobStatus job) {
        section.set(Section.TIMELINE);
        report.set(null);
        boolean hasRows = !job.state().isActive() && job.whyNoDetails().isEmpty();
        loading.latest(
                () -> hasRows ? Optional.of(context.lote().reports().of(id)) : Optional.<Report>empty(),
                loaded -> loaded.ifPresent(this::open));
    }

    private void open(Report loaded) {
        report.set(loaded);
        Section first = loaded.job().heldWaiting() > 0
                ? Section.HELD
                : Section.BY_INTEREST.stream()
                        .filter(part -> part.count(loaded) > 0)
                        .findFirst()
                        .orElse(Section.TIMELINE);
        boolean toOffers = Section.UNMATCHED.key().equals(wishedSection) || first == Section.NO_PRODUCT;
        Section wished = Keyed.find(Section.class, wishedSection)
                .filter(part ->
                        part.listsRows() && part.isIn(loaded, details.get().list()))
                .orElse(null);
        show(
                wished != null
                        ? wished
                        : toOffers
                                        && Section.UNMATCHED.isIn(
                                                loaded, details.get().list())
                                ? Section.UNMATCHED
                                : first);
        wishedSection = "";
    }
}
