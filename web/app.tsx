import { useEffect, useRef, useState } from "preact/hooks";
import type { ProjectInfo } from "../src/apps/review/types.js";
import icon from "./icon.svg";
import { useLoad } from "./lib/api.js";
import { hasUnsavedDraft } from "./lib/drafts.js";
import { type Route, useRoute } from "./lib/route.js";
import { SessionContext, useSession } from "./lib/session.js";
import { CohortPage } from "./pages/cohort/cohort.js";
import { DataPage } from "./pages/data/data.js";
import { NotesPage } from "./pages/notes/list.js";
import { NotePage } from "./pages/notes/note.js";
import { PatientsPage } from "./pages/patients/list.js";
import { PatientPage } from "./pages/patients/patient.js";
import { QueuePage } from "./pages/queue/queue.js";
import { LabelPage } from "./pages/study/label.js";
import { StudiesPage } from "./pages/study/studies.js";
import { StudyPage } from "./pages/study/study.js";
import { TryPage } from "./pages/try/try.js";
import { Empty, Failure, Loading, Meter } from "./parts/states.js";

const TABS = [
  ["cohort", "Cohort"],
  ["patients", "Patients"],
  ["notes", "Notes"],
  ["queue", "Queue"],
  ["studies", "Validation"],
  ["try", "Try it"],
  ["data", "Data"],
];

export function App() {
  const route = useRoute();
  const load = useLoad<ProjectInfo>("project");
  // A page with work in it stays while the server is away.
  const known = useRef<ProjectInfo | undefined>(undefined);
  known.current = load.data ?? known.current;
  const project = known.current;
  // Kept per tab, so that the next person at a shared computer is asked for their own name.
  const [reviewer, setName] = useState(sessionStorage.getItem("reviewer") ?? "");
  const setReviewer = (name: string) => {
    sessionStorage.setItem("reviewer", name);
    setName(name);
  };
  useEffect(() => {
    if (!project?.classifying) return;
    const timer = setTimeout(load.reload, 400);
    return () => clearTimeout(timer);
  }, [project]);
  useEffect(() => {
    const warn = (event: Event) => project && hasUnsavedDraft(project.name) && event.preventDefault();
    // Another tab may have changed the project meanwhile.
    addEventListener("focus", load.reload);
    addEventListener("beforeunload", warn);
    return () => {
      removeEventListener("focus", load.reload);
      removeEventListener("beforeunload", warn);
    };
  }, [project?.name]);
  // A title is kept in the browser's history, so it names no note or patient.
  const section = TABS.find(([path]) => path === route.path[0])?.[1];
  useEffect(() => {
    document.title = section ? `${section} · chartsift` : "chartsift";
  }, [section]);

  return (
    <>
      <header class="top">
        <a class="brand" href="#/cohort">
          <img src={icon} alt="" width="22" height="22" />
          chartsift
        </a>
        <nav aria-label="Main">
          {TABS.map(([path, name]) => (
            <a key={path} href={`#/${path}`} aria-current={route.path[0] === path ? "page" : undefined}>
              {name}
            </a>
          ))}
        </nav>
        <span class="muted">{project?.name}</span>
        {reviewer && (
          <button type="button" class="quiet" title="Change reviewer" onClick={() => setReviewer("")}>
            {reviewer} · sign out
          </button>
        )}
      </header>
      {project?.classifying && (
        <div class="banner">
          <Meter
            label={project.classifying.doing}
            done={project.classifying.done}
            total={project.classifying.total || undefined}
          />
        </div>
      )}
      <main>
        {project?.failure && <Failure message={project.failure} />}
        {load.error && <Failure message={load.error} retry={load.reload} />}
        {project ? (
          <SessionContext.Provider value={{ project, refresh: load.reload, reviewer, setReviewer }}>
            <Page route={route} />
          </SessionContext.Provider>
        ) : (
          !load.error && <Loading />
        )}
      </main>
    </>
  );
}

function Page({ route: { path, query } }: { route: Route }) {
  const [page, id, view] = path;
  const { reviewer } = useSession();
  if (page === "cohort") return <CohortPage query={query} />;
  if (page === "notes") return id ? <NotePage key={id} id={id} query={query} /> : <NotesPage query={query} />;
  if (page === "patients")
    return id ? <PatientPage key={id} title={id} query={query} /> : <PatientsPage query={query} />;
  if (page === "queue") return <QueuePage query={query} />;
  if (page === "data") return <DataPage />;
  if (page === "try") return <TryPage />;
  if (page === "studies" && !id) return <StudiesPage />;
  if (page === "studies" && (view === "review" || view === "adjudication" || view === "recheck")) {
    return <LabelPage key={`${id} ${view} ${query}`} id={id} as={view} query={query} />;
  }
  if (page === "studies") return <StudyPage key={`${id} ${reviewer}`} id={id} view={view ?? "results"} />;
  return (
    <Empty title="There is no such page">
      <a href="#/cohort">Go to the cohort</a>
    </Empty>
  );
}
