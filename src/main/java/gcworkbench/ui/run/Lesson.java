package gcworkbench.ui.run;

import gcworkbench.experiment.Comparison;
import gcworkbench.experiment.Variant;
import gcworkbench.jvm.LiveJvm;
import gcworkbench.jvm.jdk.Jdks;
import gcworkbench.model.Recording;
import gcworkbench.model.run.Outcome;
import gcworkbench.model.setup.Catalogue;
import gcworkbench.model.setup.RunSpec;
import gcworkbench.plan.RunInput;
import gcworkbench.plan.RunValidator;
import gcworkbench.plan.ValidatedRun;
import gcworkbench.ui.compare.ComparisonPage;
import gcworkbench.ui.page.WindowContext;
import gcworkbench.ui.widgets.Background;
import gcworkbench.workload.Preset;
import java.util.List;
import java.util.Optional;

/** A run of a preset with a problem, whose cure can be run next and set beside it. */
record Lesson(WindowContext context, Recording problem, RunSpec spec, String cure) {
    static Optional<Lesson> of(WindowContext context, Recording recording) {
        return recording
                .spec()
                .flatMap(spec -> Catalogue.findPreset(spec.scenario(), spec.preset())
                        .map(Preset::cure)
                        .filter(cure -> !cure.isEmpty())
                        .map(cure -> new Lesson(context, recording, spec, cure)));
    }

    /** The cure comes from the catalogue. Of the problem's run, which may be from a file, only the JDK's version counts. */
    void runCure() {
        RunInput runInput = RunInput.watched(spec.scenario(), cure)
                .with(RunInput.JDK, RunInput.of(spec, context.runs().jdks()).text(RunInput.JDK));
        context.runs().fill(runInput);
        ValidatedRun validated = RunValidator.validate(
                runInput, (text, oldest) -> Jdks.among(context.runs().jdks(), text, oldest));
        if (validated.spec() == null) {
            context.messages().showError(String.join(" ", validated.problems().values()));
            return;
        }
        LiveJvm run = context.runs().start(validated.spec());
        Background.run(
                () -> run.done().join().outcome() == Outcome.FAILED_TO_START
                        ? Optional.<Comparison>empty()
                        : Optional.of(new Comparison(
                                List.of(Variant.of(spec.preset(), problem), Variant.of(cure, run.recording())))),
                pair -> pair.ifPresent(
                        both -> context.pages().show(ComparisonPage.of(context, spec.preset() + " and " + cure, both))),
                context.messages()::showError);
    }
}
