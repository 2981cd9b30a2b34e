package app.lote.ui.report;

import app.lote.model.job.JobStatus;
import app.lote.model.job.StageTimes;
import app.lote.model.sheet.Layout;
import app.lote.model.source.Pricing;
import app.lote.text.Texts;
import app.lote.ui.jobs.JobTraits;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.Facts;
import app.lote.ui.kit.controls.Facts.Fact;
import app.lote.ui.rules.OfferWording;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.layout.GridPane;

/** How a job's file was read, where its time went, and each step that it took. */
final class TimelineController {
    private final Texts texts;
    private final ObservableValue<ReportViewModel.JobDetails> details;

    @FXML
    private GridPane steps;

    @FXML
    private GridPane stages;

    @FXML
    private GridPane reading;

    @FXML
    private Node importFacts;

    TimelineController(Texts texts, ObservableValue<ReportViewModel.JobDetails> details) {
        this.texts = texts;
        this.details = details;
    }

    @FXML
    void initialize() {
        Facts.bind(
                steps,
                details.map(now -> now.timeline().stream()
                        .map(step -> new Fact(texts.exactTime(step.time()), texts.get(step.cause())))
                        .toList()));
        Bind.shown(importFacts, details.map(now -> JobTraits.of(now.job()).readsFile()));
        Facts.bind(stages, details.map(now -> stages(now.job().times())));
        Facts.bind(reading, details.map(now -> reading(now.job())));
    }

    private List<Fact> stages(StageTimes times) {
        return List.of(
                fact("ui.stage.reading", texts.duration(times.reading())),
                fact("ui.stage.validating", texts.duration(times.validating())),
                fact("ui.stage.looking-up", texts.duration(times.lookingUp())),
                fact("ui.stage.saving", texts.duration(times.saving())));
    }

    private List<Fact> reading(JobStatus job) {
        List<Fact> facts = new ArrayList<>();
        if (!JobTraits.of(job).readsFile()) {
            return facts;
        }
        Pricing pricing = job.options().pricing();
        facts.add(fact(
                job.supplier() == null ? "ui.options.prices-from" : "supplierui.costs",
                pricing.equals(Pricing.SHEET) ? texts.get("ui.options.the-sheet") : texts.get(pricing.label())));
        Layout layout = job.layout();
        if (layout != null) {
            Optional.ofNullable(layout.sheet()).ifPresent(sheet -> facts.add(fact("preview.dialect.sheet", sheet)));
            Optional.ofNullable(layout.encoding()).ifPresent(name -> facts.add(fact("preview.dialect.encoding", name)));
            facts.add(fact(
                    "preview.dialect.decimal",
                    texts.get("preview.decimal." + layout.decimal().key())));
            layout.columns()
                    .forEach((field, column) -> facts.add(new Fact(
                            texts.get(OfferWording.labelOf(field, job.supplier() != null)),
                            texts.get("ui.report.from-column", layout.headers().get(column), Layout.letter(column)))));
            if (layout.remembered()) {
                facts.add(new Fact("", texts.get("preview.remembered")));
            }
        }
        return facts;
    }

    private Fact fact(String code, String value) {
        return new Fact(texts.get(code), value);
    }
}
