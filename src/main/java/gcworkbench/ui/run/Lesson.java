package gcworkbench.ui.run;

import gcworkbench.analysis.Comparison;
import gcworkbench.analysis.Variant;
import gcworkbench.model.Outcome;
import gcworkbench.model.Recording;
import gcworkbench.model.RunSpec;
import gcworkbench.run.Catalogue;
import gcworkbench.run.Draft;
import gcworkbench.run.Jdks;
import gcworkbench.run.LiveRun;
import gcworkbench.run.Plan;
import gcworkbench.run.Planner;
import gcworkbench.ui.compare.ComparisonPage;
import gcworkbench.ui.kit.Background;
import gcworkbench.ui.kit.Desk;
import gcworkbench.workload.Preset;
import java.util.List;
import java.util.Optional;

/** A run of a preset with a problem, whose cure can be run next and set beside it. */
record Lesson(Desk desk, Recording problem, RunSpec spec, String cure) {
    static Optional<Lesson> of(Desk desk, Recording recording) {
        return recording
                .spec()
                .flatMap(spec -> Catalogue.findPreset(spec.scenario(), spec.preset())
                        .map(Preset::cure)
                        .filter(cure -> !cure.isEmpty())
                        .map(cure -> new Lesson(desk, recording, spec, cure)));
    }

    /** The cure comes from the catalogue. Of the problem's run, which may be from a file, only the JDK's version counts. */
    void runCure() {
        Draft draft = Draft.watched(spec.scenario(), cure)
                .with(Draft.JDK, Draft.of(spec, desk.jdks()).text(Draft.JDK));
        desk.fill(draft);
        Plan plan = Planner.plan(draft, (text, oldest) -> Jdks.among(desk.jdks(), text, oldest));
        if (plan.spec() == null) {
            desk.complain(String.join(" ", plan.problems().values()));
            return;
        }
        LiveRun run = desk.start(plan.spec());
        Background.run(
                () -> run.done().join().outcome() == Outcome.FAILED_TO_START
                        ? Optional.<Comparison>empty()
                        : Optional.of(new Comparison(List.of(
                                new Variant(spec.preset(), "", List.of(problem)),
                                new Variant(cure, "", List.of(run.recording()))))),
                pair -> pair.ifPresent(
                        both -> desk.show(ComparisonPage.of(desk, spec.preset() + " and " + cure, both))),
                desk::complain);
    }
}
