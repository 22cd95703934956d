import { tour } from "./tour.ts";

tour("pt-BR", "dark", 360);
