/** The Allocations view: a flame graph, and the sites, classes and threads that allocate most. */
package gcworkbench.ui.run.allocations;
