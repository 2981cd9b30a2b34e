package app.lote.ui.report;

import app.lote.model.catalog.SupplierRef;
import app.lote.model.job.JobStatus;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.Repeats;
import app.lote.service.job.Report;
import app.lote.text.Texts;
import app.lote.ui.jobs.JobTraits;

/** What the parts of a report are called and how they are explained, which depends on what the job did. */
record SectionWording(ReportViewModel.JobDetails details, Texts texts) {
    String name(Section section) {
        if (section == Section.SKIPPED && addsUpRepeats()) {
            return texts.get("ui.section.skipped.sum");
        }
        return text("ui.section." + section.key());
    }

    /** Empty for the parts that explain themselves. */
    String about(Section section, Report report) {
        JobStatus job = details.job();
        SupplierRef supplier = job.supplier();
        String code = "ui.section." + section.key() + ".about";
        if (!section.listsRows()) {
            return "";
        }
        if (supplier != null && section == Section.UNLISTED) {
            return unlisted(supplier);
        }
        if (section == Section.COSTS) {
            return texts.get(code, report.costsRaised(), section.count(report) - report.costsRaised());
        }
        String about = text(code);
        return section == Section.SKIPPED && addsUpRepeats() ? texts.get(code + ".sum") + " " + about : about;
    }

    private String unlisted(SupplierRef supplier) {
        SupplierListState list = details.list();
        String about = texts.get("supplierui.unlisted.about", supplier.name());
        if (list == null) {
            return about;
        }
        return about + " "
                + texts.get(list.withdrawable() > 0 ? "supplierui.unlisted.standing" : "supplierui.unlisted.withdrawn");
    }

    private boolean addsUpRepeats() {
        Layout layout = details.job().layout();
        return layout != null && layout.repeats() == Repeats.SUM;
    }

    private String text(String code) {
        return JobTraits.of(details.job()).text(texts, code);
    }
}
