/** Limits on figures, which fail a build or a step of a course. */
package gcworkbench.experiment.gate;
